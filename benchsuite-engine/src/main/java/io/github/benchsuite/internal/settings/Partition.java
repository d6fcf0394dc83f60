package io.github.benchsuite.internal.settings;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.github.benchsuite.internal.message.Literals;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.workload.Client;
import io.github.benchsuite.internal.workload.Split;
import java.time.Instant;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * Which part of the work is this process's.
 *
 * @param split how workloads are shared out
 * @param shard which share of the points and gates it takes
 */
public record Partition(
    Client client, Split split, Optional<Client> shard, Optional<Instant> startAt) {
  private static final String CLIENT = "BENCHSUITE_CLIENT";
  private static final String INDEX = "BENCHSUITE_CLIENT_INDEX";
  private static final String COUNT = "BENCHSUITE_CLIENT_COUNT";

  /** A split setting that is not switched off. Without a client of its own, it says true. */
  private record Named(Setting<?> setting, Optional<Client> own) {}

  static Partition read(SettingSources sources, Variables variables, List<String> warnings) {
    Map<Split.Method, Named> named = new EnumMap<>(Split.Method.class);
    for (Split.Method method : Split.Method.values()) {
      read(sources, settingOf(method)).ifPresent(each -> named.put(method, each));
    }
    Optional<Split.Method> strongest = named.keySet().stream().findFirst();
    if (named.size() > 1) {
      warnings.add(
          named.values().stream().map(each -> each.setting().key()).collect(joining(" and "))
              + " are set together, and only the first counts.");
    }
    Optional<Client> own = strongest.flatMap(method -> requireNonNull(named.get(method)).own());
    Client client =
        Setting.CLIENT
            .in(sources)
            .or(() -> own)
            .or(() -> clientIn(variables))
            .or(() -> named.values().stream().flatMap(each -> each.own().stream()).findFirst())
            .orElse(Client.ALONE);
    boolean switchedOff = sources.peek(Setting.SPLIT_BINDINGS).isPresent();
    Split split =
        strongest
            .or(() -> Optional.of(Split.Method.BINDINGS).filter(any -> !switchedOff))
            .map(method -> new Split(method, own.orElse(client)))
            .filter(each -> each.client().count() > 1)
            .orElse(Split.NONE);
    return new Partition(
        client,
        split,
        read(sources, Setting.SHARD).map(shard -> shard.own().orElse(client)),
        Setting.START_AT.in(sources));
  }

  private static Setting<?> settingOf(Split.Method method) {
    return switch (method) {
      case BINDINGS -> Setting.SPLIT_BINDINGS;
      case STRIDES -> Setting.SPLIT_STRIDES;
      case CYCLES -> Setting.SPLIT_CYCLES;
    };
  }

  /** Whether this is one of several processes that share out a workload's cycles. */
  public boolean splits() {
    return split.client().count() > 1;
  }

  private static Optional<Named> read(SettingSources sources, Setting<?> setting) {
    return sources
        .<Optional<Named>>value(
            setting,
            text -> {
              if (text.matches("(?i)true|yes|on|false|no|off")) {
                return Optional.of(new Named(setting, Optional.empty()))
                    .filter(any -> Literals.flag(text));
              }
              return Optional.of(new Named(setting, Optional.of(Client.parse(text))));
            })
        .flatMap(Function.identity());
  }

  private static Optional<Client> clientIn(Variables variables) {
    Optional<Entry> whole = variable(variables, CLIENT);
    if (whole.isPresent()) {
      return whole.map(entry -> entry.parse(Client::parse));
    }
    Optional<Entry> index = variable(variables, INDEX);
    Optional<Entry> count = variable(variables, COUNT);
    if (index.isPresent() != count.isPresent()) {
      throw new UserError(
          "Only one of " + INDEX + " and " + COUNT + " is set. Set both, or neither.");
    }
    if (index.isEmpty()) {
      return Optional.empty();
    }
    int clients = count.orElseThrow().parse(text -> Literals.count(text, Client.MAX_COUNT));
    return Optional.of(
        new Client(
            index.get().parse(text -> (int) Literals.whole(text, 0, clients - 1)) + 1, clients));
  }

  private static Optional<Entry> variable(Variables variables, String name) {
    return variables
        .fromEnvironment(name)
        .map(
            value ->
                new Entry(
                    name,
                    new Entry.Text(value),
                    new Origin(Origin.Source.COMMAND_LINE, "The environment")));
  }
}
