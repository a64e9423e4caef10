//! Which crates of the workspace may depend on which.

use std::path::Path;
use std::process::Command;

use serde_json::Value;

/// One crate of the workspace that depends on another.
#[derive(Debug)]
struct Dependency {
    from: Crate,
    to: Crate,
    is_only_for_tests: bool,
}

#[derive(Debug)]
struct Crate {
    name: String,
    /// The folder that holds the crate's own folder, such as `algorithms`.
    group: String,
}

impl Crate {
    fn new(name: &Value, folder: &Path) -> Self {
        let group = folder.parent().and_then(Path::file_name).unwrap_or_default();
        Self { name: name.as_str().unwrap().into(), group: group.to_string_lossy().into() }
    }
}

/// What Cargo says of each crate of the workspace.
fn packages() -> Vec<Value> {
    let arguments = ["metadata", "--no-deps", "--offline", "--format-version=1"];
    let output = Command::new(env!("CARGO")).args(arguments).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    metadata["packages"].as_array().unwrap().clone()
}

/// Every dependency among them that the manifests declare, for any platform and any feature.
fn dependencies() -> Vec<Dependency> {
    let mut dependencies = Vec::new();
    for package in packages() {
        let manifest = Path::new(package["manifest_path"].as_str().unwrap());
        for dependency in package["dependencies"].as_array().unwrap() {
            // A crate from a registry has no path.
            let Some(path) = dependency["path"].as_str() else { continue };
            dependencies.push(Dependency {
                from: Crate::new(&package["name"], manifest.parent().unwrap()),
                to: Crate::new(&dependency["name"], Path::new(path)),
                is_only_for_tests: dependency["kind"] == "dev",
            });
        }
    }
    dependencies
}

#[test]
fn only_the_command_and_the_benchmarks_depend_on_the_classroom() {
    let mut inward = dependencies();
    inward.retain(|each| each.to.group == "classroom" && each.from.group != "classroom");
    assert!(!inward.is_empty(), "not even the command depends on crates/classroom");
    for each in inward {
        assert!(["hanoi-cli", "hanoi-benches"].contains(&&*each.from.name), "{each:?}");
    }
}

#[test]
fn the_sandbox_and_the_roster_use_no_crate_that_knows_the_puzzle() {
    let general = ["hanoi-sandbox", "hanoi-roster", "hanoi-safe"];
    let mut outward = dependencies();
    outward.retain(|each| general.contains(&&*each.from.name));
    assert!(!outward.is_empty(), "not even the roster depends on hanoi-safe");
    for each in outward {
        assert!(general.contains(&&*each.to.name), "{each:?}");
    }
}

#[test]
fn an_algorithm_depends_on_core_alone_and_its_tests_on_the_kit() {
    let mut outward = dependencies();
    outward.retain(|each| each.from.group == "algorithms");
    assert!(!outward.is_empty(), "there is no crate in crates/algorithms");
    for each in outward {
        let allowed = if each.is_only_for_tests { "hanoi-testkit" } else { "hanoi-core" };
        assert_eq!(each.to.name, allowed, "{each:?}");
    }
}
