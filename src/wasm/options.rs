//! Reading an optional `options` object, in which every key is optional too.

use super::arguments::{check_keys, check_object, describe, field, invalid, natural};
use js_sys::{Number, Object};
use std::ops::RangeInclusive;
use wasm_bindgen::JsValue;

pub(super) struct Options(JsValue);

impl Options {
    pub fn new(options: &JsValue, known_keys: &[&str]) -> Result<Self, JsValue> {
        if options.is_undefined() {
            return Ok(Self(Object::new().into()));
        }
        check_object("options", options)?;
        check_keys(options, known_keys)?;
        Ok(Self(options.clone()))
    }

    /// `None` if the key is missing. If `read` refuses the value, the error says that it is not
    /// `expected`.
    pub fn get<T>(
        &self,
        key: &str,
        expected: &str,
        read: impl FnOnce(&JsValue) -> Option<T>,
    ) -> Result<Option<T>, JsValue> {
        let value = field(&self.0, key)?;
        if value.is_undefined() {
            return Ok(None);
        }
        read(&value).map(Some).ok_or_else(|| refusal(key, expected, &value))
    }

    pub fn whole(&self, key: &str, range: RangeInclusive<u32>) -> Result<Option<u32>, JsValue> {
        let expected = format!("a whole number from {} to {}", range.start(), range.end());
        self.get(key, &expected, |value| natural(value).filter(|number| range.contains(number)))
    }

    pub fn has_function(&self, key: &str) -> Result<bool, JsValue> {
        Ok(self.get(key, "a function", |value| value.is_function().then_some(()))?.is_some())
    }

    /// 0 by default.
    pub fn seed(&self) -> Result<u64, JsValue> {
        let seed = self.get("seed", "a whole number from 0 to 2^53 - 1", |value| {
            value.as_f64().filter(|&number| number >= 0.0 && Number::is_safe_integer(value))
        })?;
        Ok(seed.unwrap_or(0.0) as u64)
    }
}

fn refusal(key: &str, expected: &str, value: &JsValue) -> JsValue {
    invalid(key, &format!("{} is not {expected}", describe(value))).into()
}
