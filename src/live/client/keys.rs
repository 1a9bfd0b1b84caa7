//! One game's keys: this browser's own for signing, and a cipher that all with the link share.

use chacha20poly1305::aead::{Aead, KeyInit};
use chacha20poly1305::{XChaCha20Poly1305, XNonce};
use hkdf::Hkdf;
use k256::schnorr::{Signature, SigningKey, VerifyingKey};
use sha2::{Digest, Sha256};

use crate::live::protocol::{Key, Notary};

/// As strong as the curve, and half the length of a key made from it.
pub type Secret = [u8; 16];
pub type PublicKey = [u8; 32];
pub type Nonce = [u8; 24];

pub struct Keys {
    pub secret: Secret,
    signing: SigningKey,
    public: Key,
    cipher: XChaCha20Poly1305,
    /// What relays know the game by.
    pub topic: String,
}

impl Keys {
    /// `shared` is the invitation's secret.
    pub fn new(secret: Secret, shared: &Secret) -> Option<Keys> {
        Some(Keys {
            secret,
            signing: signing_key(&secret)?,
            public: to_hex(&public_key(&secret)?),
            cipher: XChaCha20Poly1305::new(&derive(shared, "tic-tac-toe cipher")?.into()),
            topic: to_hex(&derive(shared, "tic-tac-toe topic")?[..16]),
        })
    }

    /// The nonce, followed by the ciphertext.
    pub fn encrypt(&self, letter: &str, nonce: &Nonce) -> Option<Vec<u8>> {
        let ciphertext = self.cipher.encrypt(XNonce::from_slice(nonce), letter.as_bytes()).ok()?;
        Some([nonce, &ciphertext[..]].concat())
    }

    pub fn decrypt(&self, bytes: &[u8]) -> Option<String> {
        let (nonce, ciphertext): (&Nonce, _) = bytes.split_first_chunk()?;
        String::from_utf8(self.cipher.decrypt(XNonce::from_slice(nonce), ciphertext).ok()?).ok()
    }
}

/// BIP-340 over the text's SHA-256, as NIP-01 asks. It is safe without extra randomness.
impl Notary for Keys {
    fn key(&self) -> &str {
        &self.public
    }

    fn sign(&self, text: &str) -> String {
        let signature = self.signing.sign_raw(&Sha256::digest(text), &[0; 32]);
        signature.map(|signature| to_hex(&signature.to_bytes())).unwrap_or_default()
    }

    fn has_signed(&self, key: &str, text: &str, signature: &str) -> bool {
        let check = || {
            let key = VerifyingKey::from_bytes(&from_hex::<32>(key)?).ok()?;
            let signature = Signature::try_from(&from_hex::<64>(signature)?[..]).ok()?;
            key.verify_raw(&Sha256::digest(text), &signature).ok()
        };
        check().is_some()
    }
}

pub fn public_key(secret: &Secret) -> Option<PublicKey> {
    Some(signing_key(secret)?.verifying_key().to_bytes().into())
}

fn signing_key(secret: &Secret) -> Option<SigningKey> {
    SigningKey::from_bytes(&derive(secret, "tic-tac-toe signing")?).ok()
}

fn derive(secret: &Secret, purpose: &str) -> Option<[u8; 32]> {
    let mut key = [0; 32];
    Hkdf::<Sha256>::new(None, secret).expand(purpose.as_bytes(), &mut key).ok()?;
    Some(key)
}

pub fn to_hex(bytes: &[u8]) -> String {
    base16ct::lower::encode_string(bytes)
}

pub fn from_hex<const LENGTH: usize>(text: &str) -> Option<[u8; LENGTH]> {
    let mut bytes = [0; LENGTH];
    let is_whole = base16ct::lower::decode(text, &mut bytes).ok()?.len() == LENGTH;
    is_whole.then_some(bytes)
}
