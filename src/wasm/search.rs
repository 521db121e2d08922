//! Exports that search.

use super::convert::{
    Answer, Input, Options, bytes, error, from_js, line_of, located, set, solve_result, to_js,
};
use crate::search::{self, EstimateOptions, Method, SolveOptions, SolveStatus, watch};
use js_sys::{Object, Uint8Array, Uint32Array};
use wasm_bindgen::prelude::*;

/// Finds the solutions of a position, starting from its placed digits and candidates as well as its givens.
#[wasm_bindgen(unchecked_return_type = "SolveOutcome")]
pub fn solve(
    #[wasm_bindgen(unchecked_param_type = "Source")] input: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "SolveOptions")] options: Option<JsValue>,
) -> Answer {
    let (options, default) =
        (Options::read(options, &["limit", "method", "timeoutMs"])?, SolveOptions::default());
    let options = SolveOptions {
        limit: options.count("limit", 1)?.unwrap_or(default.limit),
        method: options.get("method")?.unwrap_or(default.method),
        timeout: options.timeout()?,
    };
    // Most calls give a classic as one line. Making a puzzle of it would take longer than solving it.
    if let (Method::Auto, limit @ ..=2, Some(line)) = (options.method, options.limit, line_of(&input))
        && let Some((solutions, guesses)) =
            search::solve_line(&line, limit as usize).filter(|found| !found.0.is_empty())
    {
        let count = solutions.len() as u64 / 81;
        let status = to_js(&SolveStatus::of(count, count == limit))?;
        return Ok(solve_result(status, count as f64, guesses as f64, &solutions, 81));
    }
    let input = Input::read(&input)?;
    let (mut text, mut listed, mut extras) = (Vec::new(), 0, Vec::new());
    let result = search::solve_each(&input.puzzle, &options, |solution| {
        if listed < search::MOST_LISTED {
            solution.write_to(&mut text);
            extras.extend((!solution.shape().layers().is_empty()).then(|| solution.extras()));
            listed += 1;
        }
        true
    });
    let text = String::from_utf8(text).unwrap_or_default();
    let (status, length) = (to_js(&result.status)?, text.len() / listed.max(1));
    let answer = solve_result(status, result.count as f64, result.guesses as f64, &text, length);
    if !extras.is_empty() {
        set(&answer, "extras", &to_js(&extras)?);
    }
    if let Some(reason) = &result.reason {
        set(&answer, "reason", &to_js(reason)?);
    }
    input.with_warnings(answer)
}

/// Solves classic 9x9 puzzles, one a line with "." or "0" for a blank. This is the fastest way to solve many.
#[wasm_bindgen(js_name = solveBatch, unchecked_return_type = "BatchResult")]
pub fn solve_batch(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array | string")] lines: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "BatchOptions")] options: Option<JsValue>,
) -> Answer {
    let limit =
        Options::read(options, &["limit"])?.count("limit", 1)?.unwrap_or(SolveOptions::default().limit);
    let lines = bytes(&lines).map_err(|cause| error("bad-input", &format_args!("the lines: {cause}")))?;
    let batch = search::solve_batch(&lines, limit.try_into().unwrap_or(u32::MAX))
        .map_err(|fault| located(error("bad-line", &fault), Some(fault.line), Some(fault.column)))?;
    let result = Object::new().into();
    set(&result, "counts", &Uint32Array::from(&batch.counts[..]));
    set(&result, "solutions", &Uint8Array::from(&batch.solutions[..]));
    Ok(result)
}

/// Finds the digits that each cell holds in some solution of the position.
#[wasm_bindgen(js_name = trueCandidates, unchecked_return_type = "TrueCandidatesResult")]
pub fn true_candidates(
    #[wasm_bindgen(unchecked_param_type = "Source")] input: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Timed")] options: Option<JsValue>,
) -> Answer {
    let input = Input::read(&input)?;
    input.answer(&search::true_candidates(&input.puzzle, Options::read(options, &["timeoutMs"])?.timeout()?))
}

/// Finds the givens that the puzzle's one solution does not need.
#[wasm_bindgen(js_name = spareGivens, unchecked_return_type = "SpareGivensResult")]
pub fn spare_givens(
    #[wasm_bindgen(unchecked_param_type = "Source")] input: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Timed")] options: Option<JsValue>,
) -> Answer {
    let input = Input::read(&input)?;
    input.answer(&search::spare_givens(&input.puzzle, Options::read(options, &["timeoutMs"])?.timeout()?))
}

/// Estimates how many solutions the position has, from random samples. It is for when there are too many to count.
#[wasm_bindgen(unchecked_return_type = "EstimateResult")]
pub fn estimate(
    #[wasm_bindgen(unchecked_param_type = "Source")] input: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "EstimateOptions")] options: Option<JsValue>,
) -> Answer {
    let (options, default) =
        (Options::read(options, &["samples", "seed", "timeoutMs"])?, EstimateOptions::default());
    let options = EstimateOptions {
        samples: options.count("samples", 2)?.unwrap_or(default.samples),
        seed: options.count("seed", 0)?.unwrap_or(default.seed),
        timeout: options.timeout()?,
    };
    let input = Input::read(&input)?;
    input.answer(&search::estimate(&input.puzzle, &options))
}

/// A plain method at work on a position, to be followed one event at a time. Call `free` when done with it.
#[wasm_bindgen]
pub struct Watch(watch::Watch);

#[wasm_bindgen]
impl Watch {
    /// Sets the method up; nothing happens until `advance`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Source")] input: JsValue,
        #[wasm_bindgen(unchecked_param_type = "WatchMethod")] method: JsValue,
    ) -> Result<Watch, JsValue> {
        Ok(Self(watch::Watch::new(
            Input::read(&input)?.puzzle,
            from_js(&method, "bad-option", "the method")?,
        )))
    }

    /// Goes on for this many events, or to the end.
    #[wasm_bindgen(unchecked_return_type = "WatchState")]
    pub fn advance(&mut self, events: f64) -> Answer {
        to_js(self.0.advance(events as u32))
    }
}
