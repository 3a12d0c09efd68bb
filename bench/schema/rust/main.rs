mod hand;

use std::hint::black_box;

use telemetry::{decode_batch, encode_batch, Batch, Level, Position, Reading};

const LEVELS: [Level; 4] = [Level::Debug, Level::Info, Level::Warning, Level::Alarm];

fn reading(i: i32) -> Reading {
    let first_sample = (i % 100 - 50) as i16;
    Reading::new(
        (1 << 63) + i as u64,
        i as u16,
        LEVELS[i as usize % 4],
        -i,
        Position::new(f64::from(i) / 2.0, f64::from(-i) / 4.0, 1.5),
        format!("sensor-{i}"),
        Vec::from_iter(first_sample..first_sample + 8),
    )
}

fn batch(has_records: bool) -> Batch {
    let (records, bytes) = if has_records {
        (20_000, 0)
    } else {
        (0, 1 << 20)
    };
    let readings: Vec<_> = (0..records).map(reading).collect();
    let attachment: Vec<_> = (0..bytes).map(|i| (i % 251) as u8).collect();
    Batch::new(1, 7, readings, attachment)
}

fn bytes_summary(data: &[u8]) -> i64 {
    let sampled = data.iter().step_by(997).map(|&byte| i64::from(byte));
    data.len() as i64 + sampled.sum::<i64>()
}

fn generated_summary(batch: &Batch) -> i64 {
    let readings = batch.readings();
    let ending = readings.last().map_or(0, |last| {
        i64::from(last.sensor()) + i64::from(last.samples()[7])
    });
    (readings.len() + batch.attachment().len()) as i64 + ending
}

fn hand_summary(batch: &hand::Batch) -> i64 {
    let ending = batch.readings.last().map_or(0, |last| {
        i64::from(last.sensor) + i64::from(last.samples[7])
    });
    (batch.readings.len() + batch.attachment.len()) as i64 + ending
}

/// Gives the last of `size` results.
fn repeat<T>(size: u32, work: impl Fn() -> T) -> T {
    for _ in 1..size {
        black_box(work());
    }
    work()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let words: Vec<String> = std::env::args().collect();
    let [_, side, name, size, rounds] = words.as_slice() else {
        return Err("expected generated|hand NAME SIZE ROUNDS".into());
    };
    let size = size.parse()?;
    let data = encode_batch(batch(name.ends_with("records")));
    let decode_generated = || decode_batch(black_box(&data[..])).expect("it was just encoded");
    let decode_by_hand = || hand::decode(black_box(&data)).expect("it was just encoded");
    for _ in 0..rounds.parse::<u32>()? {
        let summary = match (side == "hand", name.starts_with("encode")) {
            (true, true) => {
                let batch = decode_by_hand();
                bytes_summary(&repeat(size, || hand::encode(black_box(&batch))))
            }
            (false, true) => {
                let batch = decode_generated();
                bytes_summary(&repeat(size, || encode_batch(black_box(batch.clone()))))
            }
            (true, false) => hand_summary(&repeat(size, decode_by_hand)),
            (false, false) => generated_summary(&repeat(size, decode_generated)),
        };
        println!("{summary}");
    }
    Ok(())
}
