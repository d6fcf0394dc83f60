package io.github.benchsuite.calibration;

import io.github.benchsuite.calibration.explaining.LargeReports;
import io.github.benchsuite.internal.bundle.Bundle;
import io.github.benchsuite.internal.files.Folders;
import io.github.benchsuite.internal.message.Credentials;
import io.github.benchsuite.internal.protocol.Address;
import io.github.benchsuite.internal.remote.Access;
import io.github.benchsuite.internal.report.OutputFolder;
import io.github.benchsuite.internal.results.Json;
import io.github.benchsuite.internal.results.Reports;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.TaskFiles;
import io.github.benchsuite.internal.stats.Statistics;
import io.github.benchsuite.internal.system.Program;
import io.github.benchsuite.internal.upload.Attachments;
import io.github.benchsuite.internal.upload.PartBuilder;
import io.github.benchsuite.internal.upload.UploadPart;
import io.github.benchsuite.internal.upload.Uploader;
import java.io.IOException;
import java.net.CookieManager;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Prints how fast the server takes records in, and how fast it then makes its pages. */
final class ServerCosts {
  private static final Path FOLDER = OwnForks.MODULE.buildDirectory().resolve("server");
  private static final Path BUNDLE = OwnForks.MODULE.buildDirectory().resolve("benchmarks/bundle");
  private static final int RECORDS = 1_000_000;
  private static final int PAGES = 10;

  private final HttpClient browser =
      HttpClient.newBuilder()
          .cookieHandler(new CookieManager())
          .version(HttpClient.Version.HTTP_1_1)
          .build();
  private final Uploader uploader;

  private ServerCosts(URI server, String key) throws Exception {
    this.uploader =
        new Uploader(
            Access.in(Map.of(Credentials.KEY_VARIABLE, key)).connect(server), new Errors());
    browser.send(
        HttpRequest.newBuilder(server.resolve("/sign-in"))
            .POST(HttpRequest.BodyPublishers.ofString("key=" + key))
            .build(),
        HttpResponse.BodyHandlers.discarding());
  }

  /** On SQLite, or on the empty database that BENCHSUITE_DB names. */
  static void print() throws Exception {
    Folders.remove(FOLDER);
    Maven.time("benchsuite:bundle");
    List<String> database =
        System.getenv("BENCHSUITE_DB") == null
            ? List.of("--data", FOLDER.resolve("data").toString())
            : List.of();
    String key = jar(database, "admin", "create-key", "--org", "calibration").strip();
    Process server =
        new ProcessBuilder(command(database, "serve", "--port", "0"))
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    try {
      new ServerCosts(URI.create(server.inputReader().readLine().replaceFirst(".* ", "")), key)
          .measure();
    } finally {
      server.destroy();
    }
  }

  private void measure() throws Exception {
    System.out.println("| | Median | Most |\n|:--|--:|--:|");
    List<String> small = ingest("small", 10_000);
    List<String> large = ingest("large", 100_000);
    List<String> timed = new ArrayList<>();
    for (int run = 0; run < 100; run++) {
      timed.add(deliver(LargeReports.results(run, 200), Optional.empty()));
    }
    pages("A run of 10,000 records", small.subList(0, PAGES));
    pages("A run of 100,000 records", large);
    pages("A run of 200 timed rows", timed.subList(0, PAGES));
    pages("The list of runs", Collections.nCopies(PAGES, "/benchmarks/small"));
    pages("The trends of 100 task runs", Collections.nCopies(PAGES, "/benchmarks/small/trends"));
    pages(
        "The trends of 100 runs of 200 rows",
        Collections.nCopies(PAGES, "/benchmarks/timed/trends"));
  }

  /** Uploads a million records, as copies of one real run. Returns the paths of their pages. */
  private List<String> ingest(String slug, int cycles) throws Exception {
    OutputFolder output = new OutputFolder(FOLDER.resolve(slug));
    jar(
        List.of(
            "driver=stored",
            "cycles=" + cycles,
            "reportSlug=" + slug,
            "outputDirectory=" + output.directory(),
            "noIngest=true"),
        "run");
    String json = Files.readString(output.json().path());
    Results real = Json.read(json, Results.class);
    List<Results> copies =
        IntStream.range(0, RECORDS / cycles)
            .mapToObj(
                number ->
                    Json.read(
                        json.replace(real.name(), "run-" + number)
                            .replace(
                                real.generatedAt(),
                                Instant.parse(real.generatedAt()).plusSeconds(number).toString()),
                        Results.class))
            .toList();
    long start = System.nanoTime();
    List<String> pages =
        copies.stream()
            .map(copy -> deliver(copy, Optional.of(new Attachments(output, Instant.MIN))))
            .toList();
    System.out.printf(
        Locale.ROOT,
        "| Records a second, of %d bytes, in runs of %,d | %,.0f | |%n",
        Files.size(TaskFiles.records(output.tasks(), slug)) / cycles,
        cycles,
        RECORDS / ((System.nanoTime() - start) / 1e9));
    return pages;
  }

  private String deliver(Results results, Optional<Attachments> files) {
    UploadPart upload =
        new PartBuilder(Optional.empty(), "timed").pack(Reports.NONE.with(results), files).get(0);
    uploader.deliver(upload);
    return Address.ofRun(upload.manifest().benchmark(), results.name());
  }

  private void pages(String name, List<String> paths) throws Exception {
    List<Double> millis = new ArrayList<>();
    for (String path : paths) {
      HttpRequest request =
          HttpRequest.newBuilder(uploader.connection().server().resolve(path))
              .header("Accept-Encoding", "gzip")
              .build();
      long start = System.nanoTime();
      int status = browser.send(request, HttpResponse.BodyHandlers.discarding()).statusCode();
      millis.add((System.nanoTime() - start) / 1e6);
      if (status != 200) {
        throw new IOException(path + " has the status " + status);
      }
    }
    System.out.printf(
        Locale.ROOT,
        "| %s, ms | %.0f | %.0f |%n",
        name,
        Statistics.median(millis),
        Collections.max(millis));
  }

  private static String jar(List<String> options, String... words) throws IOException {
    Program jar = Program.run(BUNDLE, Map.of(), command(options, words));
    if (!jar.succeeded()) {
      throw new IOException(jar.errors());
    }
    return jar.output();
  }

  private static List<String> command(List<String> options, String... words) {
    List<String> java =
        List.of(
            Path.of(System.getProperty("java.home"), "bin/java").toString(),
            "-Xmx1g",
            "-jar",
            BUNDLE.resolve(Bundle.JAR).toString());
    return Stream.of(java, List.of(words), options).flatMap(List::stream).toList();
  }
}
