//! One game's keys: a signing key for each seat, and a cipher that both share.

use chacha20poly1305::aead::{Aead, KeyInit};
use chacha20poly1305::{XChaCha20Poly1305, XNonce};
use hkdf::Hkdf;
use k256::schnorr::{Signature, SigningKey, VerifyingKey};
use sha2::Sha256;

use crate::rules::{ByMark, Mark};

/// As strong as the curve, and half the length of a key made from it.
pub type Secret = [u8; 16];
pub type PublicKey = [u8; 32];
pub type Nonce = [u8; 24];

pub struct Keys {
    own: SigningKey,
    public: ByMark<PublicKey>,
    cipher: XChaCha20Poly1305,
}

impl Keys {
    /// The host's keys if there is a `host_secret`, and otherwise the guest's.
    pub fn new(host: PublicKey, shared: &Secret, host_secret: Option<&Secret>) -> Option<Keys> {
        let mut public = ByMark::default();
        public[Mark::X] = host;
        public[Mark::O] = public_key(shared)?;
        Some(Keys {
            own: signing_key(host_secret.unwrap_or(shared))?,
            public,
            cipher: XChaCha20Poly1305::new(&derive(shared, "tic-tac-toe cipher")?.into()),
        })
    }

    pub fn public(&self, mark: Mark) -> &PublicKey {
        &self.public[mark]
    }

    /// BIP-340, as NIP-01 asks.
    pub fn sign(&self, id: &[u8; 32], randomness: &[u8; 32]) -> Option<[u8; 64]> {
        Some(self.own.sign_raw(id, randomness).ok()?.to_bytes())
    }

    pub fn has_signed(&self, mark: Mark, id: &[u8; 32], signature: &[u8; 64]) -> bool {
        let key = VerifyingKey::from_bytes(self.public(mark));
        key.and_then(|key| key.verify_raw(id, &Signature::try_from(&signature[..])?)).is_ok()
    }

    /// The nonce, followed by the ciphertext.
    pub fn encrypt(&self, message: &str, nonce: &Nonce) -> Option<Vec<u8>> {
        let ciphertext = self.cipher.encrypt(XNonce::from_slice(nonce), message.as_bytes()).ok()?;
        Some([nonce, &ciphertext[..]].concat())
    }

    pub fn decrypt(&self, bytes: &[u8]) -> Option<String> {
        let (nonce, ciphertext): (&Nonce, _) = bytes.split_first_chunk()?;
        String::from_utf8(self.cipher.decrypt(XNonce::from_slice(nonce), ciphertext).ok()?).ok()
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
