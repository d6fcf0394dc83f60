package io.github.benchsuite.internal.upload;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.measure.driver.ProgressListener;
import io.github.benchsuite.internal.plan.TaskPoint;
import io.github.benchsuite.internal.protocol.Address;
import io.github.benchsuite.internal.protocol.Heartbeat;
import io.github.benchsuite.internal.protocol.Limits;
import io.github.benchsuite.internal.protocol.Manifest;
import io.github.benchsuite.internal.remote.Unavailable;
import io.github.benchsuite.internal.report.OutputFolder;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.RowName;
import io.github.benchsuite.internal.results.Run;
import io.github.benchsuite.internal.results.TaskFiles;
import io.github.benchsuite.internal.task.InFlight;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;

/**
 * Keeps the server informed while a goal measures, from a thread of its own. What fails is tried
 * again at the next beat, and whatever is still lacking at the end goes with the parts.
 */
final class LiveUpload implements ProgressListener {
  private static final Duration BEAT = Duration.ofSeconds(2);
  private static final Duration LONGEST_QUIET = Limits.SILENCE.dividedBy(6);
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(3);

  /** One part. Only the beat's thread touches what is not volatile. */
  private final class Channel {
    final RecordFeed records;
    volatile Manifest part;
    volatile Optional<URI> address = Optional.empty();
    Heartbeat told = Heartbeat.FIRST;
    Instant toldAt = clock.instant();

    Channel(Manifest part) {
      this.part = part;
      this.records =
          new RecordFeed(
              uploader.connection(), part, TaskFiles.records(output.tasks(), part.benchmark()));
    }

    void beat() {
      Manifest now = part;
      if (address.isEmpty()) {
        address = Optional.of(uploader.addressOf(now, uploader.open(now)));
      }
      if (!now.progress().equals(told) || clock.instant().isAfter(toldAt.plus(LONGEST_QUIET))) {
        uploader.report(now);
        told = now.progress();
        toldAt = clock.instant();
      }
      if (!now.opening().participants().isEmpty()) {
        records.send(0, true);
      }
    }
  }

  private final Uploader uploader;
  private final PartBuilder builder;
  private final PlannedWork planned;
  private final Run run;
  private final OutputFolder output;
  private final Clock clock;
  private final Instant start;
  private final Map<String, Channel> channels = new ConcurrentSkipListMap<>();
  private final ScheduledExecutorService beats =
      Executors.newSingleThreadScheduledExecutor(
          BasicThreadFactory.builder().namingPattern("benchsuite-upload").daemon(true).build());

  LiveUpload(
      Uploader uploader,
      PartBuilder builder,
      PlannedWork planned,
      Run run,
      OutputFolder output,
      Clock clock) {
    this.uploader = uploader;
    this.builder = builder;
    this.planned = planned;
    this.run = run;
    this.output = output;
    this.clock = clock;
    this.start = clock.instant();
    Future<?> unused =
        beats.scheduleWithFixedDelay(
            this::beat, BEAT.toMillis(), BEAT.toMillis(), TimeUnit.MILLISECONDS);
  }

  @Override
  public void expect(List<Row> blankRows) {
    List<Manifest> parts = new ArrayList<>();
    new ServerBenchmarks("")
        .of(Results.of(start, List.of(run), blankRows), Optional.empty())
        .forEach(
            (benchmark, blank) -> parts.add(planned(benchmark, blank.results().orElseThrow())));
    open(parts);
  }

  @Override
  public void onRow(String id, int done, int total) {
    String module = module();
    if (!channels.containsKey(Address.nameFor(module))) {
      open(List.of(planned(module, Results.of(start, List.of(run), List.of()))));
    }
    note(module, Heartbeat.at(done, total, id, List.of()));
  }

  @Override
  public void onTasks(String slug, long done, long total, List<InFlight> steps) {
    note(slug, Heartbeat.at(done, total, null, steps));
  }

  @Override
  public Optional<URI> addressOf(String slug) {
    return channelOf(slug).address;
  }

  /** Ends the beats, and returns each part as it then stood. */
  List<Manifest> stop() {
    beats.shutdownNow();
    return channels.values().stream().map(channel -> channel.part).toList();
  }

  /** Ends the beats, and tells the server, if it listens, that no reports will come. */
  void abandon() {
    channels
        .values()
        .forEach(
            channel ->
                channel.part =
                    channel.part.with(
                        channel
                            .part
                            .progress()
                            .failed("ended with an error, which its build's log has.")));
    beatNow();
    stop();
  }

  private Manifest planned(String benchmark, Results blank) {
    Manifest part = builder.manifestOf(benchmark, run.id(), blank);
    List<String> omitted =
        TaskPoint.usualParticipants(planned.points(), benchmark).stream()
            .filter(name -> !part.opening().participants().contains(name))
            .toList();
    Stream<String> ids =
        planned
            .names()
            .filter(name -> benchmark.equals(name.slug().orElse(module())))
            .map(RowName::id);
    return part.with(
        part.opening().forWork(ids, omitted).with(blank.results().isEmpty() ? null : blank));
  }

  private String module() {
    return requireNonNull(run.part()).module();
  }

  private void open(List<Manifest> parts) {
    if (!parts.isEmpty()) {
      parts.forEach(part -> channels.put(part.benchmark(), new Channel(part)));
      beatNow();
      parts.forEach(
          part ->
              addressOf(part.benchmark())
                  .ifPresent(address -> uploader.console().info("Follow it at " + address)));
    }
  }

  private void note(String benchmark, Heartbeat progress) {
    Channel channel = channelOf(benchmark);
    channel.part = channel.part.with(progress);
  }

  private Channel channelOf(String benchmark) {
    return requireNonNull(channels.get(Address.nameFor(benchmark)));
  }

  private void beatNow() {
    CompletableFuture.runAsync(this::beat, beats)
        .completeOnTimeout(null, LONGEST_WAIT.toMillis(), TimeUnit.MILLISECONDS)
        .join();
  }

  private void beat() {
    for (Channel channel : channels.values()) {
      try {
        channel.beat();
      } catch (Unavailable forAll) {
        return;
      } catch (RuntimeException refused) {
        // The delivery at the end meets it again, and says so.
      }
    }
  }
}
