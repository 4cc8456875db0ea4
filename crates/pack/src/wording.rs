//! The page's sentences, from the catalogue.

use anyhow::{Result, ensure};
use mancala_text::Catalogue;

const PREFIX: &str = "page-";

/// A module that gives the page's scripts every sentence by its id.
pub fn script(catalogue: &Catalogue) -> Result<String> {
    Ok(format!("export default {};\n", serde_json::to_string_pretty(&catalogue.texts(PREFIX))?))
}

/// Fills each `{{page-…}}` in the template of this name. In HTML a blank may stand in text or in
/// a quoted attribute, and elsewhere only in a double-quoted string.
pub fn fill(name: &str, template: &str, catalogue: &Catalogue) -> Result<String> {
    let escape = if name.ends_with(".html") { for_html } else { for_string };
    let mut filled = template.to_owned();
    for (id, text) in catalogue.texts(PREFIX) {
        filled = filled.replace(&["{{", id, "}}"].concat(), &escape(&text));
    }
    ensure!(!filled.contains(&["{{", PREFIX].concat()), "{name} has a blank with no message");
    Ok(filled)
}

fn for_html(text: &str) -> String {
    let entities = [('&', "&amp;"), ('<', "&lt;"), ('"', "&quot;"), ('\'', "&#39;")];
    entities.iter().fold(text.into(), |text, &(mark, entity)| text.replace(mark, entity))
}

fn for_string(text: &str) -> String {
    let quoted = serde_json::Value::from(text).to_string();
    quoted[1..quoted.len() - 1].into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_and_its_manifest_get_their_sentences() {
        let english = Catalogue::english();
        let page = fill("index.html", include_str!("../../../web/index.html"), &english).unwrap();
        assert!(page.contains("<title>Mancala</title>"));

        let manifest = include_str!("../../../web/manifest.webmanifest");
        let manifest = fill("manifest.webmanifest", manifest, &english).unwrap();
        assert_eq!(manifest.parse::<serde_json::Value>().unwrap()["name"], "Mancala");

        assert!(script(&english).unwrap().contains(r#""page-title": "Mancala""#));
        assert!(fill("index.html", "{{page-unwritten}}", &english).is_err());
    }

    #[test]
    fn a_sentence_cannot_end_its_string_or_open_a_tag() {
        assert_eq!(for_html(r#"<l'a> & "b""#), "&lt;l&#39;a> &amp; &quot;b&quot;");
        assert_eq!(for_string(r#""a" \ b"#), r#"\"a\" \\ b"#);
    }
}
