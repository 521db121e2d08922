/** @type {import("./index.js").Family} */
export const CASES = {
  title: "Cases",
  intro:
    "Where clues meet, one limits what another can be. List the few ways that something can go, and follow each a little way. A way that breaks something is false, and so is whatever all the other ways rule out.",
  lessons: {
    "case-split": {
      idea: "Take the combinations of a cage or line, the candidates of a cell, or a digit's places in a house. Ask what each would do at once to the cells and clues around it. A cage of 10 cannot be 1+9 beside a cell that can only be 1 or 9, since it would leave that cell nothing.",
      spot: "Start with a clue that has two to four combinations left. Hold each against the two-candidate cells and the other clues of its row, column and box.",
      after: ["cage-combination"],
    },
    "clue-chain": {
      idea: "A clue can be a link of a chain: if this cell is 3, the dot makes that one 6, so the cage beside it is 4+5, so the row's 4 leaves another cell. Each link needs only the supposition and the link before. Chains from one supposition may end in a contradiction, or chains from every case in the same removal.",
      spot: "Follow the clues that touch each other. On whispers and dots, suppose only that a cell is low, or odd: that travels as far as a digit would, and settles several candidates at once.",
      after: ["case-split", "forcing-chain"],
    },
  },
};

/** @type {import("./index.js").Family} */
export const COUNTING = {
  title: "Counting",
  intro:
    "Every house holds each digit once. So set some houses against others, and cancel the cells that are on both sides: the cells that remain on one side hold the same digits as those on the other, and have the same sum. If one side can barely be as large as the other must be, every cell is pushed to its limit.",
  lessons: {
    counting: {
      idea: "Add up some houses and cages on each side, and use arrows or lines to trade cells for others of the same sum. Work out the least that one side's remaining cells can make, and the most for the other's. The gap is all that there is to spare, and no cell or group can go further from its limit than that.",
      spot: "Look for clues that crowd one house: several arrows whose shafts share a box, or small cages in rows that cross large ones in columns. Five cells of a box make at least 15, and two at most 17.",
      after: ["innies-outies", "arrow"],
    },
    "advanced-counting": {
      idea: "Count some digits instead of adding them: the high ones, the even ones, or just the 5s. Two neighbours on a whisper have one high digit between them, and a run of five consecutive digits needs a 5. When the clues use up all that some houses have, the other cells there get none. A sum of more than thirty houses, clues and cells goes by this name too.",
      spot: "Ask which digits the clues are hungry for. Colour the cells that must hold one, and count them by row, column and box.",
      after: ["counting", "x-wing"],
    },
    "sk-loop": {
      idea: "Four givens make a rectangle in four boxes. Count four other digits in their two rows and two columns, against the four boxes. The lines' cells between the boxes then hold as many of those digits as the boxes' cells off the lines. If the boxes already show as many as there are open cells between, those cells take them all and the rest of the boxes none.",
      spot: "Look for four boxes in a rectangle that each have a diagonal of givens, where the same four digits keep turning up at the diagonals' ends.",
      after: ["swordfish"],
    },
    msls: {
      idea: "Choose three or four digits, and count them in some rows against some columns, and perhaps a box. Cancel the cells where they cross. If one side's givens already hold as many as the other side has room for, that room is filled with those digits, and the first side gets no more.",
      spot: "Split the digits into two teams, so that some rows have givens of one team only and some columns of the other. It pays to look when those rows and columns cross in empty cells.",
      after: ["sk-loop", "jellyfish"],
    },
  },
};
