//! Ed25519 and X25519 from `crrl`. See `peer.h` for the contracts.

use crate::{bytes, store, Out};
use crrl::ed25519::{Point, PrivateKey, PublicKey, Scalar};
use crrl::x25519::{x25519, x25519_base};
use std::ffi::c_int;
use std::mem::{align_of, size_of};

// The opaque structs of peer.h must be able to hold the Rust values.
const _: () = {
    assert!(size_of::<Point>() <= 160 && align_of::<Point>() <= 32);
    assert!(size_of::<PublicKey>() <= 192 && align_of::<PublicKey>() <= 32);
    assert!(size_of::<PrivateKey>() <= 288 && align_of::<PrivateKey>() <= 32);
};

#[no_mangle]
pub extern "C" fn peer_ed_keypair(sk: Out<PrivateKey>, pk: Out<[u8; 32]>, seed: &[u8; 32]) {
    pk.write(sk.write(PrivateKey::from_seed(seed)).public_key.encoded);
}

#[no_mangle]
pub extern "C" fn peer_ed_public_key_decode(pk: Out<PublicKey>, enc: &[u8; 32]) -> c_int {
    store(pk, PublicKey::decode(enc))
}

#[no_mangle]
pub unsafe extern "C" fn peer_ed_sign(
    sig: Out<[u8; 64]>,
    sk: &PrivateKey,
    data: *const u8,
    len: usize,
) {
    sig.write(sk.sign_raw(bytes(data, len)));
}

#[no_mangle]
pub unsafe extern "C" fn peer_ed_verify(
    pk: &PublicKey,
    sig: &[u8; 64],
    data: *const u8,
    len: usize,
) -> c_int {
    pk.verify_raw(sig, bytes(data, len)) as c_int
}

#[no_mangle]
pub extern "C" fn peer_ed_point_decode(p: Out<Point>, enc: &[u8; 32]) -> c_int {
    (p.write(Point::NEUTRAL).set_decode(enc) & 1) as c_int
}

#[no_mangle]
pub extern "C" fn peer_ed_point_encode(enc: Out<[u8; 32]>, p: &Point) {
    enc.write(p.encode());
}

#[no_mangle]
pub extern "C" fn peer_ed_point_mul(r: Out<Point>, p: &Point, scalar: &[u8; 32]) {
    r.write(p * Scalar::decode_reduce(scalar));
}

#[no_mangle]
pub extern "C" fn peer_ed_point_mulgen(r: Out<Point>, scalar: &[u8; 32]) {
    r.write(Point::mulgen(&Scalar::decode_reduce(scalar)));
}

#[no_mangle]
pub extern "C" fn peer_x25519(out: Out<[u8; 32]>, secret: &[u8; 32], other: &[u8; 32]) {
    out.write(x25519(other, secret));
}

#[no_mangle]
pub extern "C" fn peer_x25519_base(out: Out<[u8; 32]>, secret: &[u8; 32]) {
    out.write(x25519_base(secret));
}
