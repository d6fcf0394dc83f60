package io.github.benchsuite.internal.cli;

import io.github.benchsuite.internal.protocol.Identity;
import io.github.benchsuite.internal.report.InfoTables;
import io.github.benchsuite.internal.report.Table;
import io.github.benchsuite.internal.store.Credential;
import io.github.benchsuite.internal.store.Database;
import io.github.benchsuite.internal.team.Keyring;
import io.github.benchsuite.internal.team.Team;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What only somebody with the database itself can do. */
@Command(
    mixinStandardHelpOptions = true,
    name = "admin",
    description = "Manages keys on the server's machine: admin create-key --org acme --data DIR")
final class Admin {
  /** A key or a login, without its secret. */
  private record Shown(
      String id,
      String org,
      String kind,
      String name,
      boolean readOnly,
      Instant createdAt,
      boolean revoked) {
    static Shown of(Credential each) {
      return new Shown(
          each.id(),
          each.org(),
          each.kind().toString(),
          each.label(),
          each.readOnly(),
          each.createdAt(),
          each.revoked());
    }

    List<String> line() {
      return List.of(
          id,
          org,
          kind,
          name,
          new Identity(org, readOnly).rights(),
          InfoTables.when(createdAt),
          revoked ? "revoked" : "active");
    }
  }

  @Command(
      mixinStandardHelpOptions = true,
      name = "create-key",
      description = "Prints a new key, once. It makes the organisation if that is new.")
  void createKey(
      @Mixin DatabaseOptions database,
      @Option(names = "--org", required = true, paramLabel = "ORG") String org,
      @Option(
              names = "--name",
              defaultValue = "",
              paramLabel = "TEXT",
              description = "What or whom it is for.")
          String name,
      @Option(names = "--read-only", description = "It cannot upload.") boolean readOnly) {
    Keyring.Issued issued =
        database.use(true, team -> team.keyring().createKey(org, name, readOnly));
    System.out.println(issued.secret());
    Output.REMARKS.info(
        "That is the key "
            + issued.credential().id()
            + " of "
            + issued.credential().org()
            + ". It cannot be shown again.");
  }

  @Command(
      mixinStandardHelpOptions = true,
      name = "list-keys",
      description = "Lists keys, and the logins that they approved.")
  void listKeys(
      @Mixin DatabaseOptions database,
      @Option(names = "--org", paramLabel = "ORG") Optional<String> org,
      @Mixin Output output) {
    output.list(
        database.use(false, team -> team.keyring().list(org)).stream().map(Shown::of).toList(),
        keys ->
            new Table(
                    "id",
                    List.of("id", "org", "kind", "name", "rights", "created", "status"),
                    keys.stream().map(Shown::line).toList())
                .withoutEmptyColumns(),
        "There are no keys.");
  }

  @Command(
      mixinStandardHelpOptions = true,
      name = "revoke-key",
      description = "Ends a key at once, with its logins and sessions, or ends one login.")
  void revokeKey(
      @Mixin DatabaseOptions database,
      @Parameters(paramLabel = "ID", description = "Its id, or the key itself.") String id) {
    Credential revoked = database.use(false, team -> team.keyring().revoke(id.strip()));
    System.out.println(
        "The " + revoked.kind() + " " + revoked.id() + " of " + revoked.org() + " is revoked.");
  }

  @Command(
      mixinStandardHelpOptions = true,
      name = "delete-run",
      description = "Removes a run with all that it holds.")
  void deleteRun(
      @Mixin DatabaseOptions database,
      @Option(names = "--org", required = true, paramLabel = "ORG") String org,
      @Parameters(index = "0", paramLabel = "SLUG") String slug,
      @Parameters(index = "1", paramLabel = "RUN") String run) {
    try (Database open = database.open(false)) {
      new Team(open, Clock.systemUTC()).deleteRun(org, slug, run);
    }
    System.out.println("The run " + run + " of " + slug + " is deleted.");
  }
}
