package io.github.benchsuite.examples.tasks;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;

/** Answers {@link WorkloadBench} on a loopback port, and prints the cycle of each request. */
public final class CountingServer {
  private CountingServer() {}

  public static void main(String[] arguments) throws IOException {
    HttpServer server =
        HttpServer.create(
            new InetSocketAddress(InetAddress.getLoopbackAddress(), Integer.parseInt(arguments[0])),
            0);
    server.createContext(
        "/keys",
        exchange -> {
          try (exchange) {
            System.out.println(exchange.getRequestURI().getQuery().replace("cycle=", ""));
            exchange.sendResponseHeaders(204, -1);
          }
        });
    server.start();
  }
}
