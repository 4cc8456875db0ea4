//! The functions that the page provides, as `Host` in web/types.d.ts describes them.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = mancalaHost)]
extern "C" {
    pub fn launch() -> String;
    #[wasm_bindgen(js_name = forgetSetup)]
    pub fn forget_setup();
    pub fn font() -> Vec<u8>;
    #[wasm_bindgen(js_name = paintText)]
    pub fn paint_text(
        text: &str,
        size: f32,
        weight: u16,
        width: u32,
        height: u32,
        baseline: f32,
    ) -> Vec<u8>;
    #[wasm_bindgen(js_name = paintBoard)]
    pub fn paint_board(job: &str) -> Promise;
    pub fn listen(listener: &Closure<dyn Fn(String)>);
    pub fn ready();
    pub fn crashed(details: &str);
    #[wasm_bindgen(js_name = graphicsFailed)]
    pub fn graphics_failed(details: &str);
    #[wasm_bindgen(js_name = keepForRecovery)]
    pub fn keep_for_recovery(save: &str, is_saved: bool);
    #[wasm_bindgen(js_name = showTwin)]
    pub fn show_twin(json: &str);
    pub fn announce(text: &str);
    pub fn trace(line: &str);

    pub fn think(id: u32, question: &str);
    #[wasm_bindgen(js_name = nextAnswer)]
    pub fn next_answer(id: u32) -> Promise;
    #[wasm_bindgen(js_name = stopThinking)]
    pub fn stop_thinking(id: u32);
    pub fn sleep(milliseconds: u32) -> Promise;

    pub fn read(prefixes: &str) -> Promise;
    pub fn swap(key: &str, expected: Option<&str>, text: Option<&str>) -> Promise;
    #[wasm_bindgen(js_name = setAside)]
    pub fn set_aside(key: &str) -> Promise;

    pub fn call(
        id: u32,
        url: &str,
        token: Option<&str>,
        body: Option<&str>,
        timeout: u32,
    ) -> Promise;
    #[wasm_bindgen(js_name = nextChunk)]
    pub fn next_chunk(id: u32, timeout: u32) -> Promise;
    #[wasm_bindgen(js_name = hangUp)]
    pub fn hang_up(id: u32);
    #[wasm_bindgen(js_name = callForAttention)]
    pub fn call_for_attention(title: Option<&str>);
    #[wasm_bindgen(js_name = setChime)]
    pub fn set_chime(samples: Vec<f32>, sample_rate: u32);

    #[wasm_bindgen(js_name = fetchLanguage)]
    pub fn fetch_language(code: &str) -> Promise;
    #[wasm_bindgen(js_name = showLanguage)]
    pub fn show_language(code: &str);
    #[wasm_bindgen(js_name = rememberLanguage)]
    pub fn remember_language(code: &str);

    #[wasm_bindgen(js_name = setOpenLevels)]
    pub fn set_open_levels(levels: usize);
    #[wasm_bindgen(js_name = takeUpdate)]
    pub fn take_update();
    #[wasm_bindgen(js_name = hasFocus)]
    pub fn has_focus() -> bool;
    pub fn copy(text: &str, confirmation: &str);
    #[wasm_bindgen(js_name = canShare)]
    pub fn can_share() -> bool;
    pub fn share(link: &str, confirmation: &str);
    pub fn paste();
    #[wasm_bindgen(js_name = openFile)]
    pub fn open_file();
    #[wasm_bindgen(js_name = saveFile)]
    pub fn save_file(name: &str, text: &str);
    #[wasm_bindgen(js_name = toggleFullScreen)]
    pub fn toggle_full_screen();
}
