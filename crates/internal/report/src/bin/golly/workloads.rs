//! What is raced.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// The name of the input that [`blinkers`] makes.
pub(crate) const BLINKERS: &str = "scattered-blinkers";

/// An input and its generations. The input is [`BLINKERS`], a `soup:`, or a file in Golly's collection.
pub(crate) type Workload = (&'static str, &'static str);

/// Workloads that one of our approaches and one of Golly's algorithms are meant for.
pub(crate) struct Class {
    /// Its table's name in the docs.
    pub(crate) name: &'static str,
    pub(crate) approach: &'static str,
    pub(crate) algorithm: &'static str,
    /// Those that the approach was tuned on.
    pub(crate) tuned: &'static [Workload],
    /// Other patterns, and other counts.
    pub(crate) others: &'static [Workload],
}

pub(crate) const CLASSES: [Class; 3] = [
    Class {
        name: "golly-packed",
        approach: "bit-parallel",
        algorithm: "QuickLife",
        tuned: &[("soup:4096x4096", "1000")],
        others: &[("soup:4096x4096", "0")],
    },
    Class {
        name: "golly-tiles",
        approach: "tiles",
        algorithm: "QuickLife",
        tuned: &[
            ("soup:256x256:5", "30000"),
            ("soup:1024x1024:5", "12000"),
            ("soup:2048x2048:5", "12000"),
            ("soup:4096x4096:5", "6000"),
            ("Life/Methuselahs/lidka-predecessor.rle", "30000"),
            ("Life/Breeders/breeder.lif", "6000"),
            ("Life/Signal-Circuitry/Turing-Machine-3-state.rle", "12000"),
        ],
        others: &[
            ("soup:3000x700:11", "7777"),
            ("soup:600x600:2", "50003"),
            ("Life/Methuselahs/rabbits-relation-17423.rle", "17423"),
            ("Life/Breeders/spacefiller.rle", "3001"),
            (BLINKERS, "100"),
        ],
    },
    Class {
        name: "golly-hashlife",
        approach: "hashlife",
        algorithm: "HashLife",
        tuned: &[
            ("HashLife/metacatacryst.mc", "2^30"),
            ("HashLife/gotts-dots.mc", "2^35"),
            ("HashLife/unlimited-novelty.mc", "2^16"),
            ("HashLife/metapixel-galaxy.mc.gz", "2^20"),
            ("Life/Miscellaneous/twinprimes.rle", "2^19"),
            ("HashLife/linear-propagator-p237228340.mc.gz", "2^22"),
        ],
        others: &[
            ("HashLife/metacatacryst.mc", "1000000000"),
            ("Life/Miscellaneous/twinprimes.rle", "333333"),
            ("HashLife/mosquito5.mc", "10000000"),
            ("HashLife/jagged.mc", "3456789"),
        ],
    },
];

/// 100,000 blinkers at random places among 10⁷×10⁷ cells, in Life 1.06. No two squares are alike.
pub(crate) fn blinkers() -> String {
    let mut random = SplitMix64::seed_from_u64(289);
    let blinker = |_| {
        let [x, y] = [(); 2].map(|()| random.next_u64() % 10_000_000);
        format!("{x} {y}\n{} {y}\n{} {y}\n", x + 1, x + 2)
    };
    "#Life 1.06\n".to_owned() + &(0..100_000).map(blinker).collect::<String>()
}
