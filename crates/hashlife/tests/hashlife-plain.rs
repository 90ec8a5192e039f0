//! The textbook form: both shared suites, the far future, and the tuned form held against it.

use life_hashlife::Universe;
use life_hashlife::plain::{Plane, game_of_life};
use proptest::collection::vec;
use proptest::prelude::*;

life_cases::board_suite!(game_of_life);
life_cases::paste_test!(include_str!("../src/plain.rs"));
life_cases::plane_suite!(|cells, generations| {
    let mut plane = Plane::new(cells);
    plane.advance(generations);
    plane.cells()
});

/// The gun adds a glider of five cells every 30 generations, and 2⁴⁰ is 16 past a multiple of 30.
#[test]
fn the_gosper_gun_reaches_generation_2_to_the_40() {
    let patterns = life_cases::internal::patterns();
    let (gun, _) = patterns.into_iter().find(|(cells, _)| cells.len() == 36).unwrap();
    let early = (0..46).fold(gun.clone(), |cells, _| life_cases::internal::plane_oracle(&cells));
    let mut plane = Plane::new(&gun);
    plane.advance(1 << 40);
    assert_eq!(plane.population(), early.len() as u128 + 5 * ((1 << 40) - 46) / 30);
}

#[test]
fn any_number_of_steps_stays_near_the_pattern() {
    let mut plane = Plane::new(&[(-1, 0), (0, 0), (1, 0)]);
    (0..301).for_each(|_| plane.advance(1));
    assert_eq!(sorted(plane.cells()), [(0, -1), (0, 0), (0, 1)]);
}

fn sorted(mut cells: Vec<(i64, i64)>) -> Vec<(i64, i64)> {
    cells.sort_unstable();
    cells
}

proptest! {
    #![proptest_config(life_cases::seeded(25))]

    #[test]
    fn the_tuned_form_agrees_over_many_generations(
        cells in vec((-7..7_i64, -7..7_i64), 0..90),
        steps in vec(prop_oneof![0..40_u64, 0..1500_u64], 1..4),
    ) {
        let (mut plain, mut tuned) = (Plane::new(&cells), Universe::from_cells(cells, 1 << 30).unwrap());
        for generations in steps {
            plain.advance(generations);
            tuned.advance(generations).unwrap();
            prop_assert_eq!(sorted(tuned.cells()), sorted(plain.cells()));
        }
    }
}
