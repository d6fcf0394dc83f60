package io.github.benchsuite.internal.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import io.github.benchsuite.internal.message.Credentials;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever answers at the address, the build passes and loses nothing. */
@Execution(ExecutionMode.CONCURRENT)
class WrongServerTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"200, {}", "200, null", "200, <html>", "302, x", "404, x"})
  void somethingElseAtTheAddressCostsAWarning(int status, String body) throws IOException {
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          try (exchange) {
            exchange.sendResponseHeaders(status, body.length());
            exchange.getResponseBody().write(body.getBytes(UTF_8));
          }
        });
    server.start();
    ChangingModule module = new ChangingModule(folder);
    module.registers("costs(\"load\", 2);");
    module.environment(
        Map.of(
            "BENCHSUITE_URL",
            "http://localhost:" + server.getAddress().getPort(),
            "BENCHSUITE_API_KEY",
            Credentials.create(new SecureRandom())));
    try {
      assertThat(module.run(Goal.RUN)).isEmpty();

      assertThat(module.printed()).contains("not as a benchsuite server does", "a copy waits in");
      assertThat(module.command("history"))
          .contains("The history lacks the server's runs", "Bench:load");
    } finally {
      server.stop(0);
    }
  }
}
