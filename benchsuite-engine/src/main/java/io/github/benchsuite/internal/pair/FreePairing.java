package io.github.benchsuite.internal.pair;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.results.Measurement;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** The free pairs of one point, in which each JVM has its own luck with the JIT. */
final class FreePairing implements PairSource {
  private final Side baseline;
  private final Side current;
  private final Pairer pairer;
  private final List<Pair> pairs = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();
  private Duration elapsed = Duration.ZERO;
  private boolean takeTurns;
  private boolean mayShareCore = true;
  private boolean baselineFirst;
  private int started;
  private int unsettled;

  FreePairing(Side baseline, Side current, Pairer pairer) {
    this.baseline = baseline;
    this.current = current;
    this.pairer = pairer;
    this.baselineFirst = pairer.random().nextBoolean();
    this.takeTurns = Stream.of(baseline, current).allMatch(side -> side.driver().canTakeTurns());
  }

  /** Measures in two new JVMs. If they turn out unable to take turns, the pairs start afresh. */
  @Override
  public List<Pair> more() throws SideFailure {
    Instant start = pairer.clock().instant();
    started++;
    // Going first could be worth something, such as a warm file cache, so it goes round.
    baselineFirst = !baselineFirst;
    if (!takeTurns) {
      oneAfterTheOther();
    } else if (!inTurns()) {
      mayShareCore = false;
      inTurns();
    }
    elapsed = elapsed.plus(Duration.between(start, pairer.clock().instant()));
    return List.copyOf(pairs);
  }

  @Override
  public Duration elapsed() {
    return elapsed;
  }

  @Override
  public List<String> notes() {
    List<String> all = new ArrayList<>(notes);
    if (2 * unsettled > pairs.size()) {
      all.add(
          "The JIT was still at work in "
              + unsettled
              + " of "
              + Quantities.count(pairs.size(), "pair")
              + ". A higher effort warms up longer.");
    }
    return all;
  }

  /**
   * Returns false if the pair is void, because a side started a thread while it was held on one
   * core. The new thread is held there too, and so is a process, which also starts a thread.
   */
  private boolean inTurns() throws SideFailure {
    try (PreparedFork first = new PreparedFork(side(baselineFirst), baselineFirst, started);
        PreparedFork second = new PreparedFork(side(!baselineFirst), !baselineFirst, started)) {
      first.launch();
      first.prepare();
      if (!startsBesideTheFirst(second)) {
        return true;
      }
      PreparedFork before = baselineFirst ? first : second;
      PreparedFork after = baselineFirst ? second : first;
      Turns turns = Turns.afterWarmUp(before, after, pairer.budget(), pairer.random());
      boolean held =
          turns.latest().isSingleThreaded() && mayShareCore && first.shareCoreWith(second);
      long threadsBefore = turns.threadsStarted();
      Window window = turns.measure();
      first.finish();
      second.finish();
      if (held && turns.threadsStarted() > threadsBefore) {
        return false;
      }
      if (window.isRestless(RoundBlock::baseline) || window.isRestless(RoundBlock::current)) {
        giveUpTurns(restlessness(window));
        return true;
      }
      unsettled += window.isFarFromSettled() ? 1 : 0;
      pairs.add(window.toPair(before.warnings(), after.warnings()));
      return true;
    }
  }

  /** False if that fails for a JMH benchmark, which cannot declare that it must be alone. */
  private boolean startsBesideTheFirst(PreparedFork second) throws SideFailure {
    try {
      second.launch();
      second.prepare();
      return true;
    } catch (SideFailure e) {
      if (e.failure().kind() == ForkFailure.Kind.UNLINKED) {
        throw e;
      }
      if (!current.driver().canDeclareExclusive()) {
        if (started > 1) {
          throw e;
        }
        giveUpTurns("Beside the other side, one " + e.failure().cause());
        return false;
      }
      throw new SideFailure(
          e.isBaseline(),
          e.failure()
              .withAdvice(
                  "The other side was running. If the benchmark holds a port or a file, declare it exclusive()."));
    }
  }

  private static String restlessness(Window window) {
    String who = window.isRestless(RoundBlock::baseline) ? "The old code" : "This tree";
    boolean both =
        window.isRestless(RoundBlock::baseline) && window.isRestless(RoundBlock::current);
    return (both ? "Each side" : who)
        + " keeps working in the background between its turns, which would slow the other side too.";
  }

  private void giveUpTurns(String why) {
    notes.add(why + " So whole JVMs took turns, which is less precise.");
    takeTurns = false;
    unsettled = 0;
    pairs.clear();
  }

  private void oneAfterTheOther() throws SideFailure {
    Measurement first = alone(baselineFirst);
    Measurement second = alone(!baselineFirst);
    Measurement before = baselineFirst ? first : second;
    Measurement after = baselineFirst ? second : first;
    pairs.add(
        new Pair(
            before,
            after,
            current.point().isSteady()
                ? OptionalDouble.of(medianOf(after) / medianOf(before))
                : OptionalDouble.empty()));
  }

  private static double medianOf(Measurement timed) {
    return requireNonNull(timed.timing().orElseThrow().p50TimeNs());
  }

  private Measurement alone(boolean isBaseline) throws SideFailure {
    try {
      return side(isBaseline).driver().inOneFork(started);
    } catch (ForkFailure failure) {
      throw new SideFailure(isBaseline, failure);
    }
  }

  private Side side(boolean isBaseline) {
    return isBaseline ? baseline : current;
  }
}
