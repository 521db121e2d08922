//! Exports that explain.

use super::convert::{Answer, Input, Names, Options, error, from_js, to_js};
use crate::logic::{self, CheckError, Claim, ExplainOptions, StepOptions};
use crate::puzzle::Reason;
use crate::technique::Technique;
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// Finds the simplest next step from the player's own position.
#[wasm_bindgen(unchecked_return_type = "StepOutcome")]
pub fn step(
    #[wasm_bindgen(unchecked_param_type = "Source")] input: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "StepOptions")] options: Option<JsValue>,
) -> Answer {
    let options = Options::read(options, &["techniques", "box", "timeoutMs"])?;
    let in_box = options.count("box", 1)?.map(|number| number.try_into().unwrap_or(usize::MAX));
    let options = StepOptions { techniques: options.get("techniques")?, in_box, timeout: options.timeout()? };
    let input = Input::read(&input)?;
    let result = logic::step(&input.puzzle, &options);
    check_option("box", result.reason.as_ref())?;
    input.answer(&result)
}

/// `known` lists the options that the call takes.
fn explain_options(options: Option<JsValue>, known: Names) -> Result<ExplainOptions, JsValue> {
    let options = Options::read(options, known)?;
    Ok(ExplainOptions {
        techniques: options.get("techniques")?,
        path: options.get("path")?.unwrap_or_default(),
        target: options.get("target")?,
        timeout: options.timeout()?,
    })
}

/// Throws if an option names a part of the board that is not there.
fn check_option(name: &str, reason: Option<&Reason>) -> Result<(), JsValue> {
    match reason.filter(|reason| reason.code.strip_prefix("no-such-") == Some(name)) {
        Some(reason) => Err(error("bad-option", &format_args!("option {name}: {reason}"))),
        None => Ok(()),
    }
}

/// Takes step after step, to the solution or the target, or as far as logic goes.
#[wasm_bindgen(unchecked_return_type = "ExplainOutcome")]
pub fn explain(
    #[wasm_bindgen(unchecked_param_type = "Source")] input: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "PathOptions")] options: Option<JsValue>,
) -> Answer {
    let input = Input::read(&input)?;
    let options = explain_options(options, &["techniques", "path", "target", "timeoutMs"])?;
    let result = logic::explain(&input.puzzle, &options);
    check_option("target", result.reason.as_ref())?;
    input.answer(&result)
}

/// Lists the steps that are open in a position, simplest first.
#[wasm_bindgen(js_name = allSteps, unchecked_return_type = "AllStepsResult")]
pub fn all_steps(
    #[wasm_bindgen(unchecked_param_type = "Source")] input: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "ExplainOptions")] options: Option<JsValue>,
) -> Answer {
    let input = Input::read(&input)?;
    input.answer(&logic::all_steps(&input.puzzle, &explain_options(options, &["techniques", "timeoutMs"])?))
}

fn claim(step: &JsValue) -> Result<Claim, JsValue> {
    from_js(step, "bad-step", "the step")
}

/// Answers whether `step.because` proves the step in this position.
#[wasm_bindgen]
pub fn verify(
    #[wasm_bindgen(unchecked_param_type = "Source")] input: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Claim")] step: JsValue,
) -> Result<bool, JsValue> {
    Ok(logic::verify(&Input::read(&input)?.puzzle, &claim(&step)?))
}

/// Gives the position after a step, candidates included. It does not check the proof.
#[wasm_bindgen(js_name = applyStep, unchecked_return_type = "Puzzle")]
pub fn apply_step(
    #[wasm_bindgen(unchecked_param_type = "Source")] input: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Claim")] step: JsValue,
) -> Answer {
    to_js(&logic::apply_step(&Input::read(&input)?.puzzle, &claim(&step)?))
}

/// Compares the player's digits and marks with the setter's solution. With none, it throws unless the rules have exactly one.
#[wasm_bindgen(unchecked_return_type = "CheckResult")]
pub fn check(#[wasm_bindgen(unchecked_param_type = "Source")] input: JsValue) -> Answer {
    let input = Input::read(&input)?;
    let code = |fault| match fault {
        CheckError::Unsolvable => "unsolvable",
        CheckError::Multiple => "multiple",
        CheckError::Timeout => "timeout",
        CheckError::Partial => "partial",
    };
    input.answer(&logic::check(&input.puzzle).map_err(|fault| error(code(fault), &fault))?)
}

#[derive(Serialize)]
struct Listed {
    id: Technique,
    name: &'static str,
    difficulty: f64,
}

/// Lists the techniques, simplest first.
#[wasm_bindgen(unchecked_return_type = "Technique[]")]
pub fn techniques() -> Answer {
    // Only a Rust program can add a rule of its own.
    let known = Technique::ALL.iter().filter(|&&technique| technique != Technique::CustomRule);
    to_js(&known.map(|&id| Listed { id, name: id.name(), difficulty: id.difficulty() }).collect::<Vec<_>>())
}
