package io.github.benchsuite.internal.worker;

import io.github.benchsuite.internal.gate.GateFailure;
import io.github.benchsuite.internal.wire.Channel;
import io.github.benchsuite.internal.wire.ForkCommand;
import io.github.benchsuite.internal.wire.Reply;
import java.io.IOException;
import java.io.PrintStream;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A fork's life. The main thread carries out commands. A second thread listens, so that it can say
 * where a stuck command is, and notices at once when the controller is gone, however that ended.
 */
public final class ForkMain {
  /** How long the user's shutdown hooks may take once the work is done. */
  public static final Duration SHUTDOWN_GRACE = Duration.ofSeconds(1);

  /** The real standard error, whatever the code under test replaces it with. */
  static final PrintStream LOG = System.err;

  private final Channel<ForkCommand, Reply> channel;
  private final String mark;
  private final Thread main = Thread.currentThread();
  private final BlockingQueue<ForkCommand> commands = new LinkedBlockingQueue<>();
  private volatile boolean closed;
  private volatile Runnable stopWorker = () -> {};

  /** Given up when a command fails, so that there is room to report a full heap. */
  @SuppressWarnings("UnusedVariable")
  private byte @Nullable [] reserve = new byte[1 << 20];

  private ForkMain(Channel<ForkCommand, Reply> channel, String mark) {
    this.channel = channel;
    this.mark = mark;
  }

  /** Takes the controller's address, its port, and the token that it expects. */
  public static void main(String[] args) {
    live(args, SuiteWorker::new);
  }

  /** Runs a fork with a worker that is made from the listening thread and a way to send news. */
  public static void live(String[] args, BiFunction<Thread, Consumer<Reply>, Worker> newWorker) {
    try {
      var channel = Channel.connect(args[0], Integer.parseInt(args[1]), args[2]);
      new ForkMain(channel, args[2]).serve(newWorker);
    } catch (Throwable e) {
      e.printStackTrace(LOG);
    } finally {
      Runtime.getRuntime().halt(1);
    }
  }

  private void serve(BiFunction<Thread, Consumer<Reply>, Worker> newWorker) {
    Runtime.getRuntime().addShutdownHook(new Thread(this::reportExit, "benchsuite-exit"));
    Thread listener = new Thread(this::listen, "benchsuite-listener");
    listener.start();
    Worker worker = new RecordingWorker(newWorker.apply(listener, this::send));
    stopWorker = worker::stop;
    while (true) {
      ForkCommand command = nextCommand();
      Reply reply;
      try {
        reply = worker.obey(command);
      } catch (GateFailure failure) {
        failure.printStackTrace(LOG);
        reply = new Reply.GateFailed(failure.cause());
      } catch (Throwable thrown) {
        reserve = null;
        thrown.printStackTrace(LOG);
        reply = new Reply.Threw(StackLocation.of(thrown), StackLocation.faultOf(thrown));
      }
      closed = reply instanceof Reply.Closed;
      send(reply);
    }
  }

  private ForkCommand nextCommand() {
    while (true) {
      try {
        return commands.take();
      } catch (InterruptedException leftByTheOperation) {
        // An interrupt is the business of the code under test. It does not end the fork.
      }
    }
  }

  private void listen() {
    try {
      while (true) {
        ForkCommand command = channel.receive(0);
        if (command instanceof ForkCommand.Locate) {
          String place = StackLocation.ofMeasuringThreads(main);
          stopWorker.run();
          send(new Reply.Located(place));
        } else {
          commands.add(command);
        }
      }
    } catch (IOException hungUp) {
      reserve = null;
    } finally {
      end();
    }
  }

  /** After a clean close the shutdown hooks get their chance. Otherwise nothing is waited for. */
  private void end() {
    try {
      if (closed) {
        new Thread(() -> System.exit(0)).start();
        Thread.sleep(SHUTDOWN_GRACE.toMillis());
      }
      ProcessTree.killChildren(ProcessHandle.current(), mark);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      Runtime.getRuntime().halt(closed ? 0 : 1);
    }
  }

  private void reportExit() {
    if (!closed) {
      stopWorker.run();
      send(new Reply.Exiting(StackLocation.ofExitCall()));
      ProcessTree.killChildren(ProcessHandle.current(), mark);
    }
  }

  private void send(Reply reply) {
    try {
      channel.send(reply);
    } catch (IOException hungUp) {
      // The listener sees that too, and ends the fork.
    }
  }
}
