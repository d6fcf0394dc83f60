package io.github.benchsuite.examples.tasks;

import com.sun.net.httpserver.HttpServer;
import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.Display;
import io.github.benchsuite.Participant;
import io.github.benchsuite.StepOptions;
import io.github.benchsuite.Suite;
import io.github.benchsuite.TaskConfig;
import io.github.benchsuite.TaskOrder;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;

/** Two clients of a real HTTP server take turns, so that both meet the same conditions. */
public class RoundsBench implements Suite {
  /** An enum is a participant as it stands. */
  enum Client implements Participant {
    HTTP_CLIENT,
    URL_CONNECTION;

    byte[] get(URI page) throws IOException, InterruptedException {
      if (this == HTTP_CLIENT) {
        return Server.CLIENT
            .send(HttpRequest.newBuilder(page).build(), HttpResponse.BodyHandlers.ofByteArray())
            .body();
      }
      try (InputStream body = page.toURL().openConnection(Proxy.NO_PROXY).getInputStream()) {
        return body.readAllBytes();
      }
    }
  }

  /** It starts on first use. A suite also registers when it is only listed, so not there. */
  private static final class Server {
    static final HttpClient CLIENT =
        HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();
    static final URI PAGE = start();

    private static URI start() {
      // Or each answer waits some 40 ms for an acknowledgement.
      System.setProperty("sun.net.httpserver.nodelay", "true");
      try {
        HttpServer server =
            HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext(
            "/",
            exchange -> {
              try (exchange) {
                exchange.sendResponseHeaders(200, 65_536);
                exchange.getResponseBody().write(new byte[65_536]);
              }
            });
        server.start();
        return URI.create("http://localhost:" + server.getAddress().getPort());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  @Override
  public void register(Benchmarks b) {

    b.task(
        TaskConfig.of("http", List.of(Client.values()))
            .name("HTTP clients")
            .iterations(30)
            .groupBy(TaskOrder.ROUND)
            .display(Display.defaults().layout(Display.Layout.CHART)),
        task -> {
          URI page = Server.PAGE;
          long start = System.nanoTime();
          byte[] body =
              task.step(
                  "get",
                  StepOptions.defaults().timeout(Duration.ofSeconds(30)),
                  () -> task.participant().get(page));
          // Or the first task would also be charged for starting the server.
          task.reportLatency(Duration.ofNanos(System.nanoTime() - start));
          task.measure("bodyBytes", body.length);
        });
  }
}
