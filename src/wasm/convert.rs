//! JavaScript values in, and JavaScript values and errors out.
//!
//! An exception that unwinds through wasm leaks its stack, and a caller's value can throw at any touch. So every
//! argument goes through [`snapshot`] first, and only the copy is read.

use crate::clock::Deadline;
use crate::formats::{self, Problem};
use crate::puzzle::{Puzzle, PuzzleError, VERSION};
use crate::words;
use js_sys::{Array, Reflect, Uint8Array};
use serde::{Serialize, de::DeserializeOwned};
use std::cell::RefCell;
use std::fmt::Display;
use std::time::Duration;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/js/values.js")]
extern "C" {
    /// Plain data, a `Uint8Array`, or an `Error` that says why the value cannot be read.
    fn snapshot(value: &JsValue) -> JsValue;

    /// An array with a snapshot of each of these options; or a key that is none of them, or an `Error`.
    #[wasm_bindgen(js_name = optionValues)]
    fn option_values(value: &JsValue, names: &Array) -> JsValue;

    /// A snapshot's JSON, and the name and path of the functions left out of it. The error is a message.
    #[wasm_bindgen(js_name = toJson, catch)]
    fn to_json(value: &JsValue, probe: Option<&str>) -> Result<Array, JsValue>;

    /// The value, if it is a string of 81 characters.
    #[wasm_bindgen(js_name = lineOf)]
    pub fn line_of(value: &JsValue) -> Option<String>;

    /// The result of `solve`, from its solutions end to end and the length of each.
    #[wasm_bindgen(js_name = solveResult)]
    pub fn solve_result(status: JsValue, count: f64, guesses: f64, solutions: &str, length: usize)
    -> JsValue;

    #[wasm_bindgen(js_name = reportProgress)]
    pub fn report_progress(done: f64);
}

/// A result, or the `Error` to throw.
pub type Answer = Result<JsValue, JsValue>;

/// An `Error` whose `code` is a stable word for programs.
pub fn error(code: &str, message: &dyn Display) -> JsValue {
    let error = js_sys::Error::new(&message.to_string()).into();
    set(&error, "code", &code.into());
    error
}

/// The same error with the `line` and `column` of the text at fault.
pub fn located(error: JsValue, line: Option<usize>, column: Option<usize>) -> JsValue {
    for (key, place) in [("line", line), ("column", column)] {
        if let Some(place) = place {
            set(&error, key, &place.into());
        }
    }
    error
}

/// Why a snapshot holds nothing, if so.
fn fault_of(snapshot: &JsValue) -> Option<String> {
    snapshot.dyn_ref::<js_sys::Error>().map(|fault| fault.message().into())
}

/// The bytes of a `Uint8Array` or an `ArrayBuffer`, or a string as UTF-8.
pub fn bytes(value: &JsValue) -> Result<Vec<u8>, String> {
    let value = snapshot(value);
    bytes_of(&value).ok_or_else(|| match fault_of(&value) {
        Some(fault) => format!("expected text or a Uint8Array, but this is {fault}"),
        None => "expected text or a Uint8Array".into(),
    })
}

fn bytes_of(snapshot: &JsValue) -> Option<Vec<u8>> {
    let text = snapshot.as_string().map(String::into_bytes);
    text.or_else(|| snapshot.dyn_ref::<Uint8Array>().map(Uint8Array::to_vec))
}

pub fn set(object: &JsValue, key: &str, value: &JsValue) {
    // Only a frozen object or a primitive refuses a property, and these are objects of our own making.
    let _ = Reflect::set(object, &key.into(), value);
}

pub fn to_js(value: &impl Serialize) -> Answer {
    Ok(serde_wasm_bindgen::to_value(value)?)
}

/// Reads a nested value. An error has this `code`, and begins with `what`.
pub fn from_js<T: DeserializeOwned>(value: &JsValue, code: &str, what: &str) -> Result<T, JsValue> {
    deserialize(&snapshot(value)).map_err(|cause| error(code, &format_args!("{what}: {cause}")))
}

/// Reads a snapshot by way of its JSON. That takes one call to JavaScript rather than one for each cell's name,
/// and it lets serde see misspelt fields, which it cannot when it asks an object for the ones it knows.
fn deserialize<T: DeserializeOwned>(snapshot: &JsValue) -> Result<T, String> {
    let text = |value: JsValue| value.as_string().unwrap_or_default();
    let read = |probe: Option<&str>| -> Result<(T, Array), String> {
        let written = to_json(snapshot, probe).map_err(text)?;
        let value = serde_json::from_str(&text(written.get(0))).map_err(|cause| {
            // A place in text that the caller never saw would mislead.
            let cause = cause.to_string();
            cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause).to_owned()
        })?;
        Ok((value, written.get(1).unchecked_into()))
    };
    let (value, functions) = read(None)?;
    // An object may have methods of its own, but a function must not stand where a field is read. Serde tells
    // the two apart, when it is given a wrong value under that name.
    for function in functions.iter().map(JsValue::unchecked_into::<Array>) {
        if read(Some(&text(function.get(0)))).is_err_and(|cause| !cause.contains("unknown field")) {
            return Err(format!("{} is a function", text(function.get(1))));
        }
    }
    Ok(value)
}

/// A puzzle as a call received it.
pub struct Input {
    pub puzzle: Puzzle,
    warnings: Vec<Problem>,
}

impl Input {
    pub fn read(value: &JsValue) -> Result<Self, JsValue> {
        let value = &snapshot(value);
        if let Some(data) = bytes_of(value) {
            let (puzzle, warnings) = formats::read_bytes(&data)
                .map_err(|problem| located(error(problem.code, &problem), problem.line, problem.column))?;
            return Ok(Self { puzzle, warnings });
        }
        if let Some(fault) = fault_of(value) {
            let code = if fault.starts_with("unreadable") { "bad-puzzle" } else { "bad-input" };
            return Err(error(code, &format_args!("the input is {fault}")));
        }
        if !value.is_object() || Array::is_array(value) {
            let message = "the input must be a puzzle object, or text or bytes that hold a puzzle";
            return Err(error("bad-input", &message));
        }
        // A later version is refused as such, before one of its new fields is refused as unknown.
        if let Some(version) =
            Reflect::get(value, &"version".into())?.as_f64().filter(|&v| v > VERSION.into())
        {
            return Err(error("later-version", &PuzzleError::Version(version as u32)));
        }
        let puzzle: Puzzle =
            deserialize(value).map_err(|cause| error("bad-puzzle", &format_args!("the puzzle: {cause}")))?;
        Ok(Self { warnings: Problem::partial(&puzzle).into_iter().collect(), puzzle })
    }

    /// The result, with any warnings that reading the input gave.
    pub fn answer(&self, result: &impl Serialize) -> Answer {
        self.with_warnings(to_js(result)?)
    }

    pub fn with_warnings(&self, answer: JsValue) -> Answer {
        if !self.warnings.is_empty() {
            set(&answer, "warnings", &to_js(&self.warnings)?);
        }
        Ok(answer)
    }
}

/// The names of the options that a call takes.
pub type Names = &'static [&'static str];

/// Each list is made once, since a string takes as long to cross to JavaScript as a classic does to solve.
fn in_javascript(names: Names) -> Array {
    thread_local! {
        static MADE: RefCell<Vec<(Names, Array)>> = const { RefCell::new(Vec::new()) };
    }
    MADE.with_borrow_mut(|made| {
        made.iter().find(|known| known.0 == names).map(|known| known.1.clone()).unwrap_or_else(|| {
            let array: Array = names.iter().copied().map(JsValue::from).collect();
            made.push((names, array.clone()));
            array
        })
    })
}

/// An options object whose keys are all known.
pub struct Options {
    names: Names,
    values: Option<Array>,
}

impl Options {
    pub fn read(value: Option<JsValue>, names: Names) -> Result<Self, JsValue> {
        // Every call that reports progress begins by reading its options.
        crate::progress::note(0);
        let Some(value) = value.filter(|value| !value.is_null_or_undefined()) else {
            return Ok(Self { names, values: None });
        };
        let values = option_values(&value, &in_javascript(names)).dyn_into().map_err(|other: JsValue| {
            let message = match (other.as_string(), fault_of(&other)) {
                (Some(key), _) => format!("unknown option \"{key}\": this call takes {}", words::and(names)),
                (_, Some(fault)) => format!("the options must be an object, but this is {fault}"),
                _ => "the options must be an object".into(),
            };
            error("bad-option", &message)
        })?;
        Ok(Self { names, values: Some(values) })
    }

    fn value(&self, key: &str) -> Option<JsValue> {
        let (values, nth) = (self.values.as_ref()?, self.names.iter().position(|&name| name == key)?);
        Some(values.get(nth as u32)).filter(|value| !value.is_null_or_undefined())
    }

    pub fn get<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>, JsValue> {
        self.value(key).map(|value| from_js(&value, "bad-option", &format!("option {key}"))).transpose()
    }

    /// A whole number that is at least `least`. `Infinity` is the largest one.
    pub fn count(&self, key: &str, least: u8) -> Result<Option<u64>, JsValue> {
        let Some(value) = self.value(key) else { return Ok(None) };
        match value.as_f64() {
            Some(number) if number >= least.into() && number.floor() == number => Ok(Some(number as u64)),
            _ => Err(error(
                "bad-option",
                &format_args!("option {key}: expected a whole number from {least} up"),
            )),
        }
    }

    pub fn timeout(&self) -> Result<Duration, JsValue> {
        match self.value("timeoutMs").map(|value| value.as_f64()) {
            None => Ok(Deadline::DEFAULT_TIMEOUT),
            Some(Some(ms)) if ms >= 0.0 => Ok(Duration::from_micros((ms * 1e3) as u64)),
            Some(_) => {
                Err(error("bad-option", &"option timeoutMs: expected a number of milliseconds, 0 or more"))
            }
        }
    }
}
