package io.github.benchsuite.internal.timing;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.wire.ForkCommand;
import io.github.benchsuite.internal.wire.Reply;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

class ShortTurnsTest {
  private static final ForkCommand.TakeShortTurn ONE_CALL = new ForkCommand.TakeShortTurn(1, 1);

  @Test
  void aThreadThatEndsBetweenTurnsCountsAsBusyAllTheWhile() throws Exception {
    ShortTurns turns = turns();
    Semaphore end = new Semaphore(0);
    Thread thread = new Thread(end::acquireUninterruptibly);
    thread.start();
    turns.take(ONE_CALL);

    end.release();
    thread.join();

    Reply.ShortTurn next = turns.take(ONE_CALL);
    assertThat(next.idleCpuNanos()).isEqualTo(next.idleNanos());
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aChildProcessIsSeenToWorkBetweenTurnsAndKeepsItsParentFromOneCore() throws Exception {
    ShortTurns turns = turns();
    Process child = new ProcessBuilder("sh", "-c", "read go; while :; do :; done").start();
    try {
      assertThat(turns.vitals().systemThreadId()).isEmpty();
      turns.take(ONE_CALL);

      child.getOutputStream().close();
      while (child.info().totalCpuDuration().orElseThrow().toMillis() < 200) {
        Thread.sleep(20);
      }

      assertThat(turns.take(ONE_CALL).idleCpuNanos())
          .isGreaterThan(Duration.ofMillis(150).toNanos());
    } finally {
      child.destroyForcibly().waitFor();
    }
  }

  private static ShortTurns turns() throws Exception {
    return Stopwatch.withSharedInput(() -> 1, one -> one, 1).shortTurns(new Thread());
  }
}
