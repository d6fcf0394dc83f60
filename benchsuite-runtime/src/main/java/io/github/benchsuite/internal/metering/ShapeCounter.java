package io.github.benchsuite.internal.metering;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import io.github.benchsuite.internal.agent.Count;
import io.github.benchsuite.internal.gate.GateFailure;
import io.github.benchsuite.internal.gate.HotSpot;
import io.github.benchsuite.internal.gate.Shape;
import io.github.benchsuite.internal.gate.ShapeMeter;
import io.github.benchsuite.internal.stack.Frames;
import io.github.benchsuite.internal.timing.LazyResults;
import io.github.benchsuite.internal.timing.Stopwatch;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Counts an exploring gate's function in this JVM, which must have the agent. */
public final class ShapeCounter implements ShapeMeter {
  /** Where an ordinary stack ends depends on the JIT. With this one, counts do not. */
  private static final long LARGE_STACK_BYTES = 512L << 20;

  /** A method's calls are constant, grow in step with the input, or grow faster. */
  private static final int KINDS_OF_GROWTH = 3;

  /** A call that has ended, with what it threw, and whether an ordinary stack overflowed. */
  private record Ended(Count count, Optional<Throwable> thrown, Optional<Throwable> overflow) {
    /** A full heap ends a runaway at any size alike, so it must not pass for a rejection. */
    boolean isStopped() {
      return count.wasCutShort() || thrown.filter(OutOfMemoryError.class::isInstance).isPresent();
    }
  }

  /** How long a call waits for threads that it may have woken, before it looks whether any runs. */
  private enum Wait {
    NONE(0),
    BRIEF(2),
    SURE(20);

    private final long millis;

    Wait(long millis) {
      this.millis = millis;
    }
  }

  private final GateSpec<String> gate;
  private final List<String> examples;
  private final BackgroundThreads background = new BackgroundThreads();
  private final Gaps gaps = new Gaps();

  /**
   * Whether other threads work for the function. Only then is it worth looking at them after each
   * call.
   */
  private boolean handsOver = true;

  @SuppressWarnings("unchecked") // Only a gate for texts has examples.
  public ShapeCounter(GateSpec<?> gate) {
    this.gate = (GateSpec<String>) gate;
    this.examples = gate.examples();
  }

  /** Calls the function on each example, first of all. None may throw. */
  public Examples runExamples() throws GateFailure, InterruptedException {
    gaps.ignoreBusyThreads(background);
    Set<String> classes = new TreeSet<>();
    boolean helped = false;
    for (Count count : countExamples()) {
      WorkProfile.entriesByName(count)
          .keySet()
          .forEach(method -> classes.add(method.substring(0, method.lastIndexOf('.'))));
      helped |= !count.helpersOver(0).isEmpty();
    }
    handsOver = helped;
    gaps.forgetFirstUses();
    if (helped && background.ignoreBusy()) {
      gaps.addBusyThreads();
    }
    long mostUnits = countExamples().stream().mapToLong(Count::total).max().orElseThrow();
    return new Examples(examples, mostUnits, List.copyOf(classes));
  }

  /** Fails if the function no longer takes its examples. */
  public void repeatExamples() throws GateFailure, InterruptedException {
    countExamples();
  }

  /** What the calls so far were seen to leave uncounted. It is quicker than {@link #missed}. */
  public List<String> seenUncounted() {
    return gaps.seen();
  }

  /** What was left out of the counts so far, each with the reason. */
  public List<String> missed() {
    return gaps.missed();
  }

  @Override
  public Screening screen(Shape shape, int n, long limit) throws GateFailure {
    List<Count> counts = new ArrayList<>();
    // The first call only gets first uses out of the way. Its size is another, in case of a cache.
    for (int size : List.of(4 * n - 2, n, 2 * n, 4 * n)) {
      Ended ended = call(shape.at(size), Count.NEVER, limit, Wait.NONE);
      if (ended.isStopped()) {
        long[] none = {};
        return new Screening(0, 0, limit, traits(none, none, ended.count.entries()));
      }
      counts.add(ended.count);
    }
    return new Screening(
        counts.get(1).total(),
        counts.get(2).total(),
        counts.get(3).total(),
        traits(counts.get(1).entries(), counts.get(2).entries(), counts.get(3).entries()));
  }

  @Override
  public Call count(Shape shape, int n, long limit) throws GateFailure {
    Ended ended = call(shape.at(n), Count.NEVER, limit, Wait.BRIEF);
    boolean stopped = ended.isStopped();
    return new Call(
        stopped ? limit : ended.count.total(),
        stopped,
        ended.thrown.filter(any -> !stopped).map(thrown -> thrown.getClass().getName()),
        ended.overflow.map(ShapeCounter::recursingMethod));
  }

  @Override
  public List<HotSpot> locate(Shape shape, Sampled base, Sampled scaled) throws GateFailure {
    Ended first = sample(shape, base);
    // A second call would meet whatever state a stopped one has left.
    Ended last = first.isStopped() ? first : sample(shape, scaled);
    List<HotSpot> spots =
        first.isStopped()
            ? HotSpots.ofEndless(WorkProfile.of(first.count))
            : HotSpots.between(
                WorkProfile.of(first.count), WorkProfile.of(last.count), gate.terms().ceiling());
    // One allocation can fill the heap before any work is sampled.
    return spots.isEmpty() && last.isStopped()
        ? last.thrown.stream().map(thrown -> HotSpots.at(thrown.getStackTrace())).toList()
        : spots;
  }

  private Ended sample(Shape shape, Sampled sampled) throws GateFailure {
    return call(shape.at(sampled.n()), sampled.stride(), sampled.limit(), Wait.BRIEF);
  }

  private List<Count> countExamples() throws GateFailure, InterruptedException {
    List<Count> counts = new ArrayList<>();
    for (String example : examples) {
      Ended ended = callHere(example, Count.without(background.ignored()), Wait.SURE);
      counts.add(ended.count);
      if (ended.thrown.isPresent()) {
        throw ended.thrown.get() instanceof LazyResults.Unreadable lazy
            ? new GateFailure("cannot measure the function. " + lazy.getMessage())
            : Pass.failure("the function, on example " + counts.size(), ended.thrown.get());
      }
    }
    return counts;
  }

  private Ended call(String input, long stride, long limit, Wait wait) throws GateFailure {
    try {
      Ended ended = callHere(input, new Count(background.ignored(), stride, limit), wait);
      Optional<Throwable> overflow = ended.thrown.filter(StackOverflowError.class::isInstance);
      if (overflow.isPresent()) {
        Ended again = callOnALargeStack(input, stride, limit);
        ended = new Ended(again.count, again.thrown, overflow);
      }
      return ended;
    } catch (InterruptedException e) {
      throw new GateFailure("was interrupted");
    }
  }

  private Ended callOnALargeStack(String input, long stride, long limit)
      throws GateFailure, InterruptedException {
    Set<Thread> ignored = new HashSet<>(background.ignored());
    ignored.add(Thread.currentThread());
    FutureTask<Ended> task =
        new FutureTask<>(() -> callHere(input, new Count(ignored, stride, limit), Wait.BRIEF));
    new Thread(null, task, Stopwatch.THREAD_PREFIX + "gate", LARGE_STACK_BYTES).start();
    try {
      return task.get();
    } catch (ExecutionException e) {
      throw e.getCause() instanceof GateFailure failure ? failure : Pass.failure("its meter", e);
    }
  }

  private Ended callHere(String input, Count count, Wait wait)
      throws GateFailure, InterruptedException {
    Pass.reset(gate);
    LazyResults lazy = LazyResults.ofGate();
    long waits = gaps.beforeCall();
    @Nullable Throwable thrown = null;
    count.start();
    try {
      try {
        lazy.complete(gate.function().apply(input), input);
      } catch (Throwable rejection) {
        thrown = rejection;
      }
      count.leaveOutCaller();
      Thread.interrupted();
      gaps.afterCall(waits);
      if (handsOver) {
        background.awaitRest(wait.millis);
      }
    } finally {
      Count.stop();
    }
    gaps.add(count);
    return new Ended(count, Optional.ofNullable(thrown), Optional.empty());
  }

  private static List<Integer> traits(long[] small, long[] medium, long[] large) {
    List<Integer> traits = new ArrayList<>();
    for (int method = 0; method < large.length; method++) {
      if (large[method] > 0) {
        long first = at(medium, method) - at(small, method);
        long second = large[method] - at(medium, method);
        traits.add(KINDS_OF_GROWTH * method + (second <= 0 ? 0 : second < 3 * first ? 1 : 2));
      }
    }
    return traits;
  }

  private static long at(long[] entries, int method) {
    return method < entries.length ? entries[method] : 0;
  }

  /** A stack may end anywhere in a cycle, so the first by name of its many frames stands for it. */
  private static String recursingMethod(Throwable overflow) {
    StackTraceElement[] stack = overflow.getStackTrace();
    return Stream.of(stack)
        .collect(groupingBy(Frames::method, TreeMap::new, counting()))
        .entrySet()
        .stream()
        .filter(method -> method.getValue() > stack.length / 100)
        .map(Map.Entry::getKey)
        .findFirst()
        .orElse("an unknown method");
  }
}
