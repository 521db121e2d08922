//! A position as a graph: its candidates, which of them exclude each other, and which sets need one.

use crate::grid::{BitMatrix, Candidate, Candidates, Cell, CellSet, Digit, DigitSet, HouseId, ones, ones_of};
use crate::lists::Lists;
use crate::logic::Position;
use crate::logic::variants::balance::Balance;
use crate::rules::{Clue, Rulebook};
use std::ops::Not;

/// A candidate of an open cell. Nodes are numbered in reading order, with no gaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node(u16);

impl Node {
    #[inline(always)]
    pub fn at(index: usize) -> Self {
        Self(index as u16)
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        self.0.into()
    }

    #[inline(always)]
    pub fn on(self) -> Fact {
        Fact(self.0 * 2 + 1)
    }

    #[inline(always)]
    pub fn off(self) -> Fact {
        Fact(self.0 * 2)
    }
}

/// That a candidate is true ("on"), or that it is false ("off"). `!` gives the opposite.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fact(u16);

impl Fact {
    #[inline(always)]
    pub fn node(self) -> Node {
        Node(self.0 / 2)
    }

    #[inline(always)]
    pub fn is_on(self) -> bool {
        self.0 % 2 == 1
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl Not for Fact {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// A set of candidates of which one is true: those of a cell, or the places of a digit in a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClauseId(u32);

impl ClauseId {
    #[inline(always)]
    pub fn at(index: usize) -> Self {
        Self(index as u32)
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// What a clause asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClauseKind {
    Cell(Cell),
    Place(HouseId, Digit),
    /// One of the graph's guardians.
    Guardians,
}

/// What a clue's number stands for: the rulebook's clues come first, and then the balances.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    Clue(&'a Clue),
    Balance(&'a Balance),
}

impl Source<'_> {
    pub fn cells(self) -> CellSet {
        match self {
            Self::Clue(clue) => clue.cells().into(),
            Self::Balance(balance) => balance.open.cells().collect(),
        }
    }
}

pub struct ImplicationGraph<'a> {
    pub position: &'a Position<'a>,
    pub book: &'a Rulebook,
    pub candidates: &'a Candidates,
    /// What a net may use beside the rulebook's clues.
    pub balances: &'a [Balance],
    /// Candidates of which a tridagon needs one. Most graphs have none.
    pub guardians: Vec<Candidate>,
    /// Cells are numbered by their place in the board's shape. For each digit, the open cells that have it.
    holders: BitMatrix,
    /// For each cell, its first node and the digits of its nodes.
    cells: Vec<(u16, DigitSet)>,
    /// For each node, its candidate and its cell's place.
    nodes: Vec<(Candidate, u16)>,
    kinds: Vec<ClauseKind>,
    options: Lists<Node>,
    clauses: Lists<ClauseId>,
    rivals: Lists<Node>,
}

impl<'a> ImplicationGraph<'a> {
    /// The same position always gives the same nodes and sources, so a proof need not keep its graph.
    pub fn new(position: &'a Position<'a>) -> Self {
        Self { balances: position.balances(), ..Self::of_digits(position, position.shape().every_digit()) }
    }

    /// The same with one more clause, unless there are no guardians.
    pub fn guarded_by(mut self, guardians: &[Candidate]) -> Self {
        if !guardians.is_empty() {
            self.guardians = guardians.to_vec();
            let nodes = Vec::from_iter(guardians.iter().map(|one| self.node(one.cell, one.digit)));
            self.options.items.extend(nodes);
            self.end_clause(ClauseKind::Guardians);
            self.list_clauses();
        }
        self
    }

    /// The part of the graph that lies within these digits. Unless they are all, cells make no clauses.
    pub fn of_digits(position: &'a Position<'a>, digits: DigitSet) -> Self {
        let (book, shape, candidates) = (position.book(), position.shape(), position.candidates());
        let (mut nodes, mut cells) = (Vec::new(), vec![(0, DigitSet::EMPTY); shape.cells().len()]);
        let mut holders = BitMatrix::new(Digit::SLOTS, cells.len());
        for cell in position.open_cells() {
            let place = shape.place(cell);
            cells[place] = (nodes.len() as u16, candidates[cell] & digits);
            for digit in candidates[cell] & digits {
                nodes.push((Candidate { cell, digit }, place as u16));
                holders.insert(digit.slot(), place);
            }
        }
        let count = nodes.len();
        let mut graph = Self {
            position,
            book,
            candidates,
            balances: &[],
            guardians: Vec::new(),
            holders,
            cells,
            nodes,
            kinds: Vec::with_capacity(2 * count),
            options: Lists::with_room(2 * count, 4 * count),
            clauses: Lists::default(),
            rivals: Lists::default(),
        };
        for cell in position.open_cells().filter(|_| digits == shape.every_digit()) {
            graph.options.items.extend(graph.nodes_in(cell));
            graph.end_clause(ClauseKind::Cell(cell));
        }
        let mut open = Vec::with_capacity(position.side());
        for house in book.houses() {
            open.clear();
            open.extend(position.open_among(house.cells).map(|cell| shape.place(cell)));
            for digit in digits {
                // The digit's places as bits, since a branch on each cell is often mispredicted.
                let has_it = |&place: &usize| u64::from(graph.cells[place].1.has(digit));
                for nth in ones(open.iter().rev().fold(0, |bits, place| bits << 1 | has_it(place))) {
                    graph.options.items.push(graph.node_at(open[nth], digit));
                }
                graph.end_clause(ClauseKind::Place(house.id, digit));
            }
        }
        graph.list_clauses();
        let mut rivals = Lists::with_room(count, 16 * count);
        for node in graph.nodes() {
            let Candidate { cell, digit } = graph.candidate(node);
            rivals.items.extend(graph.nodes_in(cell).filter(|&other| other != node));
            rivals.push(graph.seeing(&[graph.place(node)], digit));
        }
        Self { rivals, ..graph }
    }

    /// A digit that a house already holds has no options, and makes no clause.
    fn end_clause(&mut self, kind: ClauseKind) {
        if self.options.items.len() > self.options.starts[self.kinds.len()] as usize {
            self.options.end_list();
            self.kinds.push(kind);
        }
    }

    /// Turns the options of each clause into the clauses of each node.
    fn list_clauses(&mut self) {
        let mut starts = vec![0; self.len() + 1];
        self.options.items.iter().for_each(|node| starts[node.index()] += 1);
        (1..starts.len()).for_each(|i| starts[i] += starts[i - 1]);
        let mut items = vec![ClauseId(0); self.options.items.len()];
        for clause in self.clauses().rev() {
            for node in self.options(clause) {
                starts[node.index()] -= 1;
                items[starts[node.index()] as usize] = clause;
            }
        }
        self.clauses = Lists { items, starts };
    }

    pub fn source(&self, clue: u32) -> Source<'a> {
        match (clue as usize).checked_sub(self.book.clues().len()) {
            Some(index) => Source::Balance(&self.balances[index]),
            None => Source::Clue(&self.book.clues()[clue as usize]),
        }
    }

    /// How many nodes there are.
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn nodes(&self) -> impl DoubleEndedIterator<Item = Node> + use<> {
        (0..self.len()).map(Node::at)
    }

    pub fn clauses(&self) -> impl DoubleEndedIterator<Item = ClauseId> + ExactSizeIterator + use<> {
        (0..self.kinds.len() as u32).map(ClauseId)
    }

    /// The node of a candidate that an open cell has.
    #[inline(always)]
    pub fn node(&self, cell: Cell, digit: Digit) -> Node {
        self.node_at(self.book.shape().place(cell), digit)
    }

    #[inline(always)]
    fn node_at(&self, place: usize, digit: Digit) -> Node {
        let (first, digits) = self.cells[place];
        Node(first + (digits & DigitSet::from(digit).below_most()).len() as u16)
    }

    /// The digit's nodes in the cells that see all of these places.
    #[inline(always)]
    pub fn seeing(&self, places: &[usize], digit: Digit) -> impl Iterator<Item = Node> {
        let peers = self.book.peer_matrix();
        let word = move |word| {
            places
                .iter()
                .fold(self.holders.word(digit.slot(), word), |all, &place| all & peers.word(place, word))
        };
        ones_of(peers.width(), word).map(move |place| self.node_at(place, digit))
    }

    /// The nodes of a cell, which are none if it is filled.
    pub fn nodes_in(&self, cell: Cell) -> impl Iterator<Item = Node> + use<> {
        let (first, digits) = self.cells[self.book.shape().place(cell)];
        (first..first + digits.len() as u16).map(Node)
    }

    #[inline(always)]
    pub fn candidate(&self, node: Node) -> Candidate {
        self.nodes[node.index()].0
    }

    /// The place of a node's cell in the board's shape.
    #[inline(always)]
    pub fn place(&self, node: Node) -> usize {
        self.nodes[node.index()].1.into()
    }

    #[inline(always)]
    pub fn kind(&self, clause: ClauseId) -> ClauseKind {
        self.kinds[clause.index()]
    }

    #[inline(always)]
    pub fn options(&self, clause: ClauseId) -> &[Node] {
        self.options.get(clause.index())
    }

    /// The clauses that a node would meet, its cell first.
    #[inline(always)]
    pub fn clauses_of(&self, node: Node) -> &[ClauseId] {
        self.clauses.get(node.index())
    }

    /// The nodes that cannot be true beside this one.
    #[inline(always)]
    pub fn rivals(&self, node: Node) -> &[Node] {
        self.rivals.get(node.index())
    }

    #[inline(always)]
    pub fn are_rivals(&self, a: Node, b: Node) -> bool {
        let (places, is_one_digit) =
            ([self.place(a), self.place(b)], self.candidate(a).digit == self.candidate(b).digit);
        if is_one_digit { self.book.peer_matrix().has(places[0], places[1]) } else { places[0] == places[1] }
    }
}
