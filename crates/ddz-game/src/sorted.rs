/// `items` in the order of their keys, and equal ones as they were.
///
/// Each other way to sort adds some 6 KB to the WebAssembly module, so all share this one.
pub fn sorted_by<T: Copy>(items: &[T], key: impl Fn(&T) -> u32) -> Vec<T> {
    let with_index = |(index, item)| u64::from(key(item)) << 32 | index as u64;
    let mut keys: Vec<u64> = items.iter().enumerate().map(with_index).collect();
    keys.sort_unstable();
    keys.into_iter().map(|key| items[key as u32 as usize]).collect()
}
