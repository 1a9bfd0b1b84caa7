//! A link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc};

/// The code's side in modules, a space, and an SVG path of its dark modules, with no margin.
pub fn drawing(link: &str) -> Option<String> {
    // A screen is not smudged or torn, so the coarsest code is the easiest to scan.
    let code = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok()?;
    let mut drawing = format!("{} ", code.size());
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            drawing += &format!("M{x} {y}h1v1h-1z");
        }
    }
    Some(drawing)
}
