use leptos::prelude::*;
use qrcodegen::QrCodeEcc;

use super::drawings::Sketch;
use crate::strings::text;

/// Nothing, for a link that is too long for one.
#[component]
pub fn QrCode(link: String) -> impl IntoView {
    // A screen is not smudged or torn, so the coarsest code is the easiest to scan.
    let code = qrcodegen::QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let outline = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    Some(view! {
        <div class="share__code" role="img" aria-label=text!("qr-code")>
            <Sketch class="share__dots" side=code.size() as u32 strokes=vec![("dots", outline)] />
        </div>
    })
}
