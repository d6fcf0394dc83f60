package io.github.benchsuite.internal.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.benchsuite.ScaleAxis;
import io.github.benchsuite.internal.declare.Axis;
import io.github.benchsuite.internal.declare.Declaration;
import io.github.benchsuite.internal.declare.GateDeclaration;
import io.github.benchsuite.internal.declare.Point;
import io.github.benchsuite.internal.gate.AxisReading;
import io.github.benchsuite.internal.gate.GateAxis;
import io.github.benchsuite.internal.gate.GateTerms;
import io.github.benchsuite.internal.gate.HotSpot;
import io.github.benchsuite.internal.gate.Load;
import io.github.benchsuite.internal.gate.Meter;
import io.github.benchsuite.internal.task.LogEntry;
import io.github.benchsuite.internal.task.Values;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ChannelTest {
  private ServerSocket server;

  @BeforeEach
  void listen() throws IOException {
    server = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
  }

  @AfterEach
  void stopListening() throws IOException {
    server.close();
  }

  @Test
  void messagesArriveAsTheyWereSent() throws IOException {
    ForkCommand command =
        new ForkCommand.Prepare("a.Bench", "naïve \uD83D", Optional.of(Point.of(0.5)));
    Declaration declared =
        new Declaration(
            "sort",
            Optional.of(Axis.of(ScaleAxis.of("n", "items", 1, 10).logScale())),
            Declaration.Mode.SINGLE_SHOT,
            2,
            true,
            Optional.of(Duration.ofMillis(1_500)),
            List.of("-Dlong=" + "x".repeat(100_000)),
            Optional.empty(),
            Optional.empty());
    List<Reply> replies =
        List.of(
            new Reply.Listed(
                List.of(declared),
                List.of(),
                List.of(
                    new GateDeclaration(
                        "gate",
                        new Load(2, 3),
                        true,
                        0,
                        GateTerms.NONE.withMaxExponent(1.2),
                        Optional.empty()))),
            new Reply.GateRead(
                List.of(
                    AxisReading.of(GateAxis.SIZE, Meter.Kind.WORK, new AxisReading.Amounts(1, 9))
                        .stoppedAt(
                            new HotSpot("A.b", Optional.empty(), "A.b()", List.of("A.b()")))),
                List.of("C")),
            new Reply.Turn(List.of(1L, Long.MAX_VALUE), 3, Optional.empty(), 4, -5),
            new Reply.Benched(List.of(new Reply.Metric("rate", 0.1, Optional.of(true)))),
            new Reply.Logged(
                new LogEntry(
                    "now",
                    LogEntry.Level.WARN,
                    "disk",
                    1,
                    "text",
                    Values.ofAll(
                        Map.of("a", Arrays.asList(1, 0.5, null, true, Map.of("b", "c")))))),
            new Reply.Closed());
    try (var fork = connect("token");
        var controller = Channel.admit(server.accept(), "token").orElseThrow()) {
      controller.send(command);
      assertThat(fork.receive(0)).isEqualTo(command);
      for (Reply reply : replies) {
        CompletableFuture<Void> sent = CompletableFuture.runAsync(() -> send(fork, reply));
        assertThat(controller.receive(0)).isEqualTo(reply);
        sent.join();
      }
    }
  }

  @Test
  void aCallerWithAnotherTokenIsHungUpOn() throws IOException {
    try (var stranger = connect("guess")) {
      assertThat(Channel.admit(server.accept(), "token")).isEmpty();
      assertThatThrownBy(() -> stranger.receive(0)).isInstanceOf(EOFException.class);
    }
  }

  @Test
  void anInterruptedThreadCanStillSend() throws IOException {
    try (var fork = connect("token");
        var controller = Channel.admit(server.accept(), "token").orElseThrow()) {
      Thread.currentThread().interrupt();
      fork.send(new Reply.Closed());

      assertThat(Thread.interrupted()).isTrue();
      assertThat(controller.receive(0)).isEqualTo(new Reply.Closed());
      assertThatThrownBy(() -> controller.receive(1)).isInstanceOf(SocketTimeoutException.class);
    }
  }

  private Channel<ForkCommand, Reply> connect(String token) throws IOException {
    return Channel.connect(server.getInetAddress().getHostAddress(), server.getLocalPort(), token);
  }

  private static void send(Channel<ForkCommand, Reply> fork, Reply reply) {
    try {
      fork.send(reply);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
