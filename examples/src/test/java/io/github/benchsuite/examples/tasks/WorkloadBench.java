package io.github.benchsuite.examples.tasks;

import com.sun.net.httpserver.HttpServer;
import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.Suite;
import io.github.benchsuite.TaskConfig;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.URI;

/**
 * A workload that can be split over machines. Each cycle fetches one key from the server that the
 * url flag names, or else from one of its own.
 */
public class WorkloadBench implements Suite {
  private static final class OwnServer {
    static final String URL = start();

    private static String start() {
      try {
        HttpServer server =
            HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext(
            "/",
            exchange -> {
              try (exchange) {
                exchange.sendResponseHeaders(204, -1);
              }
            });
        server.start();
        return "http://localhost:" + server.getAddress().getPort();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  @Override
  public void register(Benchmarks b) {
    b.task(
        TaskConfig.of("lookups")
            .cycles("0..200")
            .stride(10)
            .concurrency(4)
            .rate(200)
            .binding("key", "Hash(); Mod(1000L)")
            .flag("url", ""),
        task -> {
          String server = task.flag("url").isEmpty() ? OwnServer.URL : task.flag("url");
          URI page = URI.create(server + "/keys/" + task.binding("key") + "?cycle=" + task.cycle());
          try (InputStream body = page.toURL().openConnection(Proxy.NO_PROXY).getInputStream()) {
            body.readAllBytes();
          }
        });
  }
}
