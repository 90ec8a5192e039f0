//! The kata: four solutions to LeetCode 289, Game of Life. Each opens with its lesson.
//!
//! 1. [`copy-buffer`](../life_copy_buffer/index.html) reads a copy, and writes the original.
//! 2. [`marker`](../life_marker/index.html) works in place: -1 is dying, 2 is being born.
//! 3. [`bitmask`](../life_bitmask/index.html) works in place: bit 0 is now, bit 1 is next.
//! 4. [`hash-set`](../life_hash_set/index.html) keeps only the live cells of an infinite board.
//!
//! # Beyond the kata
//!
//! The lessons go on with [`row-buffer`](../life_row_buffer/index.html),
//! [`bit-parallel`](../life_bit_parallel/index.html), [`tiles`](../life_tiles/index.html) and
//! [`hashlife`](../life_hashlife/index.html). To check a board, or to read or write one, see
//! [`formats`](../life_formats/index.html).
