//! An ordered, bounded, parallel map over a stream.
//!
//! Every thread is a worker: it reads a chunk, works on it, and passes on whatever output is next
//! in order. With one job there is no other thread at all. The clock decides only how the work is
//! cut up, never what comes out.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::ops::Range;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

const LARGEST_CHUNK: usize = 2048;
/// Chunks grow until they take about this long, which makes the cost of sharing them vanish.
const CHUNK_TIME: Duration = Duration::from_millis(8);
/// Or until their output takes about this much, which still fits in a core's own cache.
const CHUNK_BYTES: usize = 384 << 10;
/// After this long a worker gives back the rest of its chunk, for others to share.
const SLICE_TIME: Duration = Duration::from_millis(50);
/// No more is read while this many bytes of output wait for a slow item before them.
const BACKLOG_BYTES: usize = 2 << 20;

pub trait Source: Send {
    type Item: Send;
    /// What the items of one read have in common, such as their file.
    type Origin: Copy + Send;
    type Error: Send;

    /// Appends up to `limit` items, and none at the end. Items appended before an error stand.
    fn read(&mut self, items: &mut Vec<Self::Item>, limit: usize) -> Result<(), Self::Error>;

    /// The origin of the items last read.
    fn origin(&self) -> Self::Origin;
}

pub trait Output: Send {
    /// About how much memory it holds.
    fn bytes(&self) -> usize;
}

#[derive(Clone, Copy)]
pub struct Plan {
    pub jobs: NonZero<usize>,
    /// Whether the items are expected to be quick, so that chunks can be large from the start.
    pub is_quick: bool,
}

/// A worker's turn at a chunk.
pub struct TimeSlice<'a, Out> {
    /// The place of the chunk's first item in the stream.
    pub start: usize,
    started: Instant,
    deliver: &'a dyn Fn(Out) -> bool,
}

impl<Out> TimeSlice<'_, Out> {
    pub fn is_over(&self) -> bool {
        self.started.elapsed() > SLICE_TIME
    }

    /// Passes on output ahead of the rest of the slice's, as soon as all before it is out. Says
    /// whether the sink still takes any.
    pub fn send_ahead(&self, output: Out) -> bool {
        (self.deliver)(output)
    }
}

/// Maps `work` over the source and hands the outputs to `sink` in order.
///
/// `work` returns how many of the items it did, at least one, and their output. An error from the
/// sink stops the run at once; one from the source stops it after all that was read before.
pub fn run<S: Source, Out: Output>(
    plan: Plan,
    source: S,
    work: impl Fn(&[S::Item], S::Origin, &TimeSlice<Out>) -> (usize, Out) + Sync,
    sink: impl FnMut(Out) -> Result<(), S::Error> + Send,
) -> Result<(), S::Error> {
    keep_freed_memory();
    let shared = Shared {
        plan,
        changed: Condvar::new(),
        state: Mutex::new(State {
            source: Some(source),
            is_exhausted: false,
            source_error: None,
            sink,
            sink_error: None,
            has_panicked: false,
            chunk_size: if plan.is_quick { LARGEST_CHUNK } else { 1 },
            read: 0,
            written: 0,
            given_back: BTreeMap::new(),
            backlog: BTreeMap::new(),
            backlog_bytes: 0,
        }),
    };
    thread::scope(|scope| {
        for _ in 1..plan.jobs.get() {
            // If the system refuses a thread, those that exist do its share.
            let _ = thread::Builder::new()
                .stack_size(8 << 20)
                .spawn_scoped(scope, || shared.work(&work));
        }
        shared.work(&work);
    });
    let mut state = shared.lock();
    state
        .sink_error
        .take()
        .or(state.source_error.take())
        .map_or(Ok(()), Err)
}

/// The GNU allocator hands freed memory back to the system once there is twice as much as the largest
/// block that it has seen freed. Each chunk would then fault its buffers in anew, which can take a
/// sixth of `solve`'s time. This block is never touched.
fn keep_freed_memory() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(1 << 20)));
}

struct Chunk<S: Source> {
    /// The place of its first item in the stream.
    start: usize,
    origin: S::Origin,
    items: Vec<S::Item>,
}

struct Shared<S: Source, Out, Sink> {
    plan: Plan,
    state: Mutex<State<S, Out, Sink>>,
    changed: Condvar,
}

struct State<S: Source, Out, Sink> {
    /// Absent while a worker reads from it.
    source: Option<S>,
    is_exhausted: bool,
    source_error: Option<S::Error>,
    sink: Sink,
    sink_error: Option<S::Error>,
    has_panicked: bool,
    chunk_size: usize,
    read: usize,
    written: usize,
    given_back: BTreeMap<usize, Chunk<S>>,
    /// Outputs by the start and end of their items.
    backlog: BTreeMap<(usize, usize), Vec<Out>>,
    backlog_bytes: usize,
}

impl<S: Source, Out, Sink> Shared<S, Out, Sink> {
    fn lock(&self) -> MutexGuard<'_, State<S, Out, Sink>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<S: Source, Out: Output, Sink: FnMut(Out) -> Result<(), S::Error>> Shared<S, Out, Sink> {
    fn work(&self, work: &impl Fn(&[S::Item], S::Origin, &TimeSlice<Out>) -> (usize, Out)) {
        let _alarm = Alarm(self);
        let mut spare = Vec::new();
        while let Some(mut chunk) = self.take_chunk(spare) {
            let start = chunk.start;
            let deliver = |output| {
                let mut state = self.lock();
                state.deliver(start..start, output);
                state.sink_error.is_none()
            };
            let slice = TimeSlice {
                start,
                started: Instant::now(),
                deliver: &deliver,
            };
            let (done, output) = work(&chunk.items, chunk.origin, &slice);
            let was_cut_short = done < chunk.items.len();
            let (took, rest) = (slice.started.elapsed(), chunk.split_off(done));
            spare = chunk.items;
            spare.clear();

            let mut state = self.lock();
            if !self.plan.is_quick || was_cut_short || state.chunk_size < LARGEST_CHUNK {
                let fitting = done as u128 * CHUNK_TIME.as_nanos() / took.as_nanos().max(1);
                let fitting = (fitting as usize).min(done * CHUNK_BYTES / output.bytes().max(1));
                state.chunk_size = fitting.clamp(1, LARGEST_CHUNK.min(4 * state.chunk_size));
            }
            state.give_back(rest);
            state.deliver(start..start + done, output);
            self.changed.notify_all();
        }
    }

    /// Waits for something to do; `None` when there will be nothing more.
    fn take_chunk(&self, mut items: Vec<S::Item>) -> Option<Chunk<S>> {
        let mut state = self.lock();
        while state.sink_error.is_none()
            && !state.has_panicked
            && !(state.is_exhausted && state.written == state.read)
        {
            let limit = state.chunk_size;
            if let Some((_, mut chunk)) = state.given_back.pop_first() {
                state.give_back(chunk.split_off(limit));
                return Some(chunk);
            }
            let may_read = !state.is_exhausted && state.backlog_bytes < BACKLOG_BYTES;
            let Some(mut source) = state.source.take_if(|_| may_read) else {
                state = self
                    .changed
                    .wait(state)
                    .unwrap_or_else(PoisonError::into_inner);
                continue;
            };
            drop(state);
            let error = source.read(&mut items, limit).err();
            state = self.lock();
            let (start, origin) = (state.read, source.origin());
            state.read += items.len();
            state.is_exhausted = items.is_empty() || error.is_some();
            (state.source, state.source_error) = (Some(source), error);
            self.changed.notify_all();
            if !items.is_empty() {
                return Some(Chunk {
                    start,
                    origin,
                    items,
                });
            }
        }
        None
    }
}

/// Lets the other workers go if this one panics, or they would wait for its chunk for ever.
struct Alarm<'a, S: Source, Out, Sink>(&'a Shared<S, Out, Sink>);

impl<S: Source, Out, Sink> Drop for Alarm<'_, S, Out, Sink> {
    fn drop(&mut self) {
        self.0.lock().has_panicked |= thread::panicking();
        self.0.changed.notify_all();
    }
}

impl<S: Source> Chunk<S> {
    fn split_off(&mut self, keep: usize) -> Option<Self> {
        (keep < self.items.len()).then(|| Self {
            start: self.start + keep,
            origin: self.origin,
            items: self.items.split_off(keep),
        })
    }
}

impl<S: Source, Out: Output, Sink: FnMut(Out) -> Result<(), S::Error>> State<S, Out, Sink> {
    fn give_back(&mut self, rest: Option<Chunk<S>>) {
        self.given_back
            .extend(rest.map(|chunk| (chunk.start, chunk)));
    }

    fn deliver(&mut self, items: Range<usize>, output: Out) {
        self.backlog_bytes += output.bytes();
        self.backlog
            .entry((items.start, items.end))
            .or_default()
            .push(output);
        while let Some(next) = self
            .backlog
            .first_entry()
            .filter(|next| next.key().0 == self.written)
        {
            self.written = next.key().1;
            for output in next.remove() {
                self.backlog_bytes -= output.bytes();
                if self.sink_error.is_none() {
                    self.sink_error = (self.sink)(output).err();
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

    use super::*;

    /// Counts through a range, and then fails if asked to.
    struct Numbers(Range<usize>, Result<(), &'static str>);

    impl Source for Numbers {
        type Item = usize;
        type Origin = ();
        type Error = &'static str;

        fn read(&mut self, items: &mut Vec<usize>, limit: usize) -> Result<(), &'static str> {
            items.extend(self.0.by_ref().take(limit));
            if self.0.is_empty() { self.1 } else { Ok(()) }
        }

        fn origin(&self) {}
    }

    impl Output for Vec<usize> {
        fn bytes(&self) -> usize {
            self.len() << 10
        }
    }

    fn plan(jobs: usize) -> Plan {
        Plan {
            jobs: NonZero::new(jobs).unwrap(),
            is_quick: true,
        }
    }

    #[test]
    fn output_keeps_its_order_when_work_is_given_back_or_sent_ahead() {
        for jobs in [1, 2, 5] {
            let mut seen = Vec::new();
            let work = |items: &[usize], (), slice: &TimeSlice<Vec<usize>>| {
                let done = items.len().min(1 + items[0] % 700);
                slice.send_ahead(items[..1].to_vec());
                (done, items[1..done].to_vec())
            };
            let result = run(
                plan(jobs),
                Numbers(0..20_000, Err("torn")),
                work,
                |output| {
                    seen.extend(output);
                    Ok(())
                },
            );
            assert_eq!(result, Err("torn"));
            assert!(seen.into_iter().eq(0..20_000));
        }
    }

    #[test]
    fn a_failing_sink_ends_an_endless_stream() {
        let work = |items: &[usize], (), _: &TimeSlice<_>| (items.len(), items.to_vec());
        assert_eq!(
            run(plan(3), Numbers(0..usize::MAX, Ok(())), work, |_| Err(
                "closed"
            )),
            Err("closed")
        );
    }

    #[test]
    #[should_panic]
    fn a_panic_in_one_worker_is_no_hang() {
        let work = |items: &[usize], (), _: &TimeSlice<_>| {
            assert!(!items.contains(&5000));
            (items.len(), items.to_vec())
        };
        let _ = run(plan(3), Numbers(0..10_000, Ok(())), work, |_| Ok(()));
    }

    #[test]
    fn others_work_past_a_slow_item_but_only_so_far() {
        let (done, backlog) = (AtomicUsize::new(0), BACKLOG_BYTES >> 10);
        let work = |items: &[usize], (), _: &TimeSlice<_>| {
            if items[0] == 0 {
                while done.load(SeqCst) < backlog {
                    thread::yield_now();
                }
                thread::sleep(Duration::from_millis(30));
            }
            done.fetch_add(items.len(), SeqCst);
            (items.len(), items.to_vec())
        };
        assert_eq!(
            run(plan(2), Numbers(0..usize::MAX, Ok(())), work, |_| Err(
                "enough"
            )),
            Err("enough")
        );
        assert!(done.load(SeqCst) <= backlog + 2 * LARGEST_CHUNK);
    }
}
