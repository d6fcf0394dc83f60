package io.github.benchsuite.internal.cli;

import io.github.benchsuite.internal.message.Suggestions;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.protocol.Identity;
import io.github.benchsuite.internal.remote.Access;
import io.github.benchsuite.internal.remote.SavedLogins;
import io.github.benchsuite.internal.report.Table;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The saved logins. */
@Command(
    mixinStandardHelpOptions = true,
    name = "org",
    description = "Lists the saved logins, or switches between them: org use acme")
final class Org {
  /** A login without its token. */
  record Shown(String org, String url, boolean readOnly, boolean inUse) {
    static Shown of(SavedLogins.Login login, boolean inUse) {
      return new Shown(login.org(), login.url(), login.readOnly(), inUse);
    }

    List<String> line() {
      return List.of(org, url, new Identity(org, readOnly).rights(), inUse ? "in use" : "");
    }
  }

  private static final String NONE = "No login is saved. Sign in with auth login.";

  @Command(mixinStandardHelpOptions = true, description = "Lists them.")
  void list(@Mixin ServerOptions options, @Mixin Output output) {
    List<SavedLogins.Login> logins = options.logins();
    output.list(
        logins.stream().map(login -> Shown.of(login, login.equals(logins.get(0)))).toList(),
        all ->
            new Table(
                "org",
                List.of("org", "server", "rights", ""),
                all.stream().map(Shown::line).toList()),
        NONE);
  }

  @Command(mixinStandardHelpOptions = true, description = "Uses one from now on.")
  void use(
      @Mixin ServerOptions options,
      @Parameters(paramLabel = "ORG") String org,
      @Mixin Output output) {
    List<SavedLogins.Login> all = options.logins();
    List<SavedLogins.Login> named =
        all.stream().filter(login -> login.org().equalsIgnoreCase(org.strip())).toList();
    if (named.isEmpty()) {
      throw new UserError(
          all.isEmpty()
              ? NONE
              : "No login is saved for \""
                  + org
                  + "\". "
                  + Suggestions.offer(org, all.stream().map(SavedLogins.Login::org).toList()));
    }
    if (named.size() > 1) {
      throw new UserError(org + " has logins at several servers. Choose one with --url.");
    }
    SavedLogins.Login login = named.get(0);
    options.access.logins().use(login);
    Access.Secret winning = options.access.secretFor(login.server());
    if (!winning.equals(login.secret())) {
      Output.REMARKS.warn(winning.source() + " is set, and beats any saved login.");
    }
    output.answer(Shown.of(login, true), "Now using " + login + ".");
  }
}
