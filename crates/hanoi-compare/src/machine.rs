use std::env::consts::{ARCH, OS};
use std::fmt;
use std::num::NonZero;

use serde::{Deserialize, Serialize};

/// The computer on which times were measured.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Machine {
    /// The processor's own name, or else that of its architecture.
    pub processor: String,
    /// How many threads can run at once.
    pub threads: usize,
    /// The operating system: `linux`, `macos`, `windows`.
    pub system: String,
    /// The processor's architecture: `x86_64`, `aarch64`.
    pub architecture: String,
}

impl Machine {
    /// The one on which this program runs.
    pub fn current() -> Self {
        Self {
            processor: processor().unwrap_or_else(|| ARCH.to_owned()),
            threads: std::thread::available_parallelism().map_or(1, NonZero::get),
            system: OS.to_owned(),
            architecture: ARCH.to_owned(),
        }
    }
}

impl fmt::Display for Machine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {}", self.processor, self.system)
    }
}

/// A virtual machine gives one name to processors of several generations, so the numbers go too.
#[cfg(target_arch = "x86_64")]
fn processor() -> Option<String> {
    let cpuid = raw_cpuid::CpuId::new();
    let (name, numbers) = (cpuid.get_processor_brand_string()?, cpuid.get_feature_info()?);
    let (family, model) = (numbers.family_id(), numbers.model_id());
    Some(format!("{} (family {family}, model {model})", name.as_str().trim()))
}

#[cfg(not(target_arch = "x86_64"))]
fn processor() -> Option<String> {
    None
}
