use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::Language;

/// The sentence with this key: `say!(language, "pad-left", count = 3)`.
macro_rules! say {
    ($language:expr, $key:literal $(,)?) => {
        $crate::words::lookup($language, $key, None)
    };
    ($language:expr, $key:literal, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = fluent_bundle::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)+
        $crate::words::lookup($language, $key, Some(&arguments))
    }};
}
pub(crate) use say;

macro_rules! files {
    ($code:literal) => {
        files!($code: "names" "window" "hints" "variant-hints" "chains" "desk" "lessons" "path" "stages" "kinds" "task" "room"
            "guard" "sound" "reader" "formats" "variant-files" "storage" "classroom" "worksheet" "class-list"
            "rules" "command-line")
    };
    ($code:literal: $($file:literal)+) => {
        &[$(include_str!(concat!("../../assets/text/", $code, "/", $file, ".ftl"))),+]
    };
}

pub(super) fn sources(language: Language) -> &'static [&'static str] {
    match language {
        Language::English => files!("en"),
        Language::German => files!("de"),
        Language::Spanish => files!("es"),
        Language::French => files!("fr"),
        Language::Italian => files!("it"),
    }
}

fn bundle(language: Language) -> &'static FluentBundle<FluentResource> {
    static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Language::ALL.len()] =
        [const { OnceLock::new() }; Language::ALL.len()];
    BUNDLES[language as usize].get_or_init(|| {
        let mut bundle = FluentBundle::new_concurrent(language.code().parse().into_iter().collect());
        // The isolation marks would end up in terminals and PDFs, and every catalogue runs left to right.
        bundle.set_use_isolating(false);
        for source in sources(language) {
            let resource = FluentResource::try_new((*source).to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(partial, _)| partial));
        }
        bundle
    })
}

/// Prefer [`say!`]: a test checks its keys against the catalogues.
pub(crate) fn lookup(language: Language, key: &str, arguments: Option<&FluentArgs<'_>>) -> String {
    let bundle = bundle(language);
    let Some(pattern) = bundle.get_message(key).and_then(|message| message.value()) else {
        debug_assert!(false, "no sentence has the key {key}");
        return key.to_owned();
    };
    let mut errors = Vec::new();
    let sentence = bundle.format_pattern(pattern, arguments, &mut errors).into_owned();
    debug_assert!(errors.is_empty(), "{key}: {errors:?}");
    sentence
}
