//! A hand-written codec for telemetry.schema.

#[derive(Clone, Copy)]
pub enum Level {
    Debug = 0,
    Info = 1,
    Warning = 2,
    Alarm = 200,
}

pub struct Position {
    pub latitude: f64,
    pub longitude: f64,
    pub altitude: f32,
}

pub struct Reading {
    pub id: u64,
    pub sensor: u16,
    pub level: Level,
    pub drift: i32,
    pub position: Position,
    pub label: String,
    pub samples: Vec<i16>,
}

pub struct Batch {
    pub version: u8,
    pub sequence: u32,
    pub readings: Vec<Reading>,
    pub attachment: Vec<u8>,
}

#[derive(Debug)]
pub enum DecodeError {
    Truncated,
    UnknownLevel,
    BadText,
}

type Result<T> = std::result::Result<T, DecodeError>;

fn write_count(out: &mut Vec<u8>, count: usize) {
    out.extend_from_slice(&(count as u32).to_le_bytes());
}

fn write_reading(out: &mut Vec<u8>, reading: &Reading) {
    out.extend_from_slice(&reading.id.to_le_bytes());
    out.extend_from_slice(&reading.sensor.to_le_bytes());
    out.push(reading.level as u8);
    out.extend_from_slice(&reading.drift.to_le_bytes());
    out.extend_from_slice(&reading.position.latitude.to_le_bytes());
    out.extend_from_slice(&reading.position.longitude.to_le_bytes());
    out.extend_from_slice(&reading.position.altitude.to_le_bytes());
    write_count(out, reading.label.len());
    out.extend_from_slice(reading.label.as_bytes());
    write_count(out, reading.samples.len());
    for sample in &reading.samples {
        out.extend_from_slice(&sample.to_le_bytes());
    }
}

pub fn encode(batch: &Batch) -> Vec<u8> {
    let mut out = vec![batch.version];
    out.extend_from_slice(&batch.sequence.to_le_bytes());
    write_count(&mut out, batch.readings.len());
    for reading in &batch.readings {
        write_reading(&mut out, reading);
    }
    write_count(&mut out, batch.attachment.len());
    out.extend_from_slice(&batch.attachment);
    out
}

/// The bytes that are still to be read.
struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn take(&mut self, count: usize) -> Result<&'a [u8]> {
        let taken = self.0.get(..count).ok_or(DecodeError::Truncated)?;
        self.0 = &self.0[count..];
        Ok(taken)
    }

    fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        self.take(N)?.try_into().or(Err(DecodeError::Truncated))
    }

    fn count(&mut self) -> Result<usize> {
        Ok(u32::from_le_bytes(self.array()?) as usize)
    }

    /// A count, and then so many items of this size.
    fn items(&mut self, size: usize) -> Result<&'a [u8]> {
        let count = self.count()?;
        self.take(count.saturating_mul(size))
    }

    fn level(&mut self) -> Result<Level> {
        match self.array()? {
            [0] => Ok(Level::Debug),
            [1] => Ok(Level::Info),
            [2] => Ok(Level::Warning),
            [200] => Ok(Level::Alarm),
            _ => Err(DecodeError::UnknownLevel),
        }
    }

    fn text(&mut self) -> Result<String> {
        let text = std::str::from_utf8(self.items(1)?);
        text.map(str::to_owned).or(Err(DecodeError::BadText))
    }

    fn samples(&mut self) -> Result<Vec<i16>> {
        let pairs = self.items(2)?.chunks_exact(2);
        let samples = pairs.map(|pair| i16::from_le_bytes([pair[0], pair[1]]));
        Ok(samples.collect())
    }

    fn reading(&mut self) -> Result<Reading> {
        Ok(Reading {
            id: u64::from_le_bytes(self.array()?),
            sensor: u16::from_le_bytes(self.array()?),
            level: self.level()?,
            drift: i32::from_le_bytes(self.array()?),
            position: Position {
                latitude: f64::from_le_bytes(self.array()?),
                longitude: f64::from_le_bytes(self.array()?),
                altitude: f32::from_le_bytes(self.array()?),
            },
            label: self.text()?,
            samples: self.samples()?,
        })
    }
}

pub fn decode(data: &[u8]) -> Result<Batch> {
    let mut reader = Reader(data);
    let [version] = reader.array()?;
    let sequence = u32::from_le_bytes(reader.array()?);
    let count = reader.count()?;
    let readings = (0..count)
        .map(|_| reader.reading())
        .collect::<Result<_>>()?;
    let attachment = reader.items(1)?.to_vec();
    Ok(Batch {
        version,
        sequence,
        readings,
        attachment,
    })
}
