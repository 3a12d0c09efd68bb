//! Uses the library that examples/schema makes of telemetry.schema.

use std::error::Error;

use telemetry::{decode_batch, encode_batch, Batch, Level, Position, Reading};
use telemetry::{DecodeError, DecodeErrorEnum, Truncated};

/// `?` makes a declared error the runtime's own.
fn version_of(data: &[u8]) -> temper_core::Result<u8> {
    Ok(decode_batch(data)?.version())
}

fn describe(error: DecodeError) -> String {
    match error.as_enum() {
        DecodeErrorEnum::Truncated(short) => format!("truncated at {}: {short}", short.offset()),
        DecodeErrorEnum::BadValue(bad) => {
            let (offset, wanted) = (bad.offset(), bad.wanted());
            let cause = error.source().expect("a bad value has a cause");
            assert!(cause.source().is_none());
            format!("bad value at {offset}, wanted {wanted}: {error}, because {cause}")
        }
    }
}

fn main() -> Result<(), Box<dyn Error + Send + Sync>> {
    let position = Position {
        latitude: 52.5,
        longitude: -4.25,
        altitude: 1.5,
    };
    let sent = Reading::new(
        u64::MAX,
        u16::MAX,
        Level::Alarm,
        -7,
        position,
        "nörd",
        [1, -300],
    );
    let batch = Batch::new(u8::MAX, u32::MAX, [sent], vec![0, 255, 128]);
    let mut data = encode_batch(batch).to_vec();
    println!("{} bytes, from {}", data.len(), version_of(&data)?);

    let batch = decode_batch(&data)?;
    let got = &batch.readings()[0];
    assert_eq!(got.position(), position);
    assert_eq!(got.level() as i32, 200);
    let level = format!("{:?}", got.level()).to_lowercase();
    print!("{} {} {level} {} ", got.id(), got.sensor(), got.drift());
    println!(
        "{} {} {}",
        got.position().altitude,
        got.label(),
        got.samples()[1]
    );
    println!("{} {}", batch.sequence(), batch.attachment().len());

    let short = decode_batch(&data[..50]).err().expect("it is short");
    let elsewhere = std::thread::spawn(|| describe(short));
    println!("{}", elsewhere.join().expect("the thread ends well"));
    data[19] = 9;
    println!(
        "{}",
        describe(decode_batch(data).err().expect("9 is no level"))
    );

    let made = DecodeError::from(Truncated::new(0));
    let failure = version_of(&[]).unwrap_err();
    assert_eq!(failure.to_string(), made.to_string());
    assert!(temper_core::is::<Truncated>(&failure));
    println!("any bubble");
    Ok(())
}
