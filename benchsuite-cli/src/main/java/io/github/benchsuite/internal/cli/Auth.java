package io.github.benchsuite.internal.cli;

import io.github.benchsuite.internal.message.Printable;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.protocol.Address;
import io.github.benchsuite.internal.protocol.Identity;
import io.github.benchsuite.internal.remote.Access;
import io.github.benchsuite.internal.remote.Connection;
import io.github.benchsuite.internal.remote.DeviceLogin;
import io.github.benchsuite.internal.remote.SavedLogins;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Signing in and out. */
@Command(
    mixinStandardHelpOptions = true,
    name = "auth",
    description = "Signs in to a server, or out: auth login --url URL")
final class Auth {
  /** Who the jar is on a server, and by which secret. */
  private record Status(String url, String org, boolean readOnly, String source) {}

  @Command(
      mixinStandardHelpOptions = true,
      description = "Saves a login, which you approve in the dashboard.")
  void login(@Mixin ServerOptions options, @Mixin Output output) throws InterruptedException {
    SavedLogins saved = options.access.logins();
    // A damaged file should not come to light only after the approval.
    List<SavedLogins.Login> before = saved.all();
    DeviceLogin flow = new DeviceLogin(options.access, options.server());
    Output.REMARKS.info(Printable.withoutControls(flow.instructions()));
    SavedLogins.Login login = flow.await();
    saved.use(login);
    before.stream().filter(login::isLike).forEach(old -> revoke(options.access, old));
    output.answer(
        Org.Shown.of(login, true),
        "Signed in to " + login + ". The login is in " + saved.file() + ".");
  }

  @Command(
      mixinStandardHelpOptions = true,
      description = "Asks the server who you are. It exits with 1 if you are nobody.")
  void status(@Mixin ServerOptions options, @Mixin Output output) {
    URI server = options.server();
    Identity identity = options.queries().identity();
    String source = options.access.secretFor(server).source();
    output.answer(
        new Status(server.toString(), identity.org(), identity.readOnly(), source),
        "Signed in to "
            + identity.org()
            + " at "
            + server
            + ", "
            + identity.rights()
            + ", by "
            + source
            + ".");
  }

  @Command(
      mixinStandardHelpOptions = true,
      description = "Revokes the login in use, and forgets it.")
  void logout(@Mixin ServerOptions options, @Mixin Output output) {
    SavedLogins.Login login =
        options.logins().stream()
            .findFirst()
            .orElseThrow(() -> new UserError("No login is saved, so there is none to end."));
    revoke(options.access, login);
    options.access.logins().forget(login);
    output.answer(Org.Shown.of(login, false), "Signed out of " + login + ".");
  }

  private static void revoke(Access access, SavedLogins.Login login) {
    Connection connection = access.connect(login.server(), Optional.of(login.secret()));
    try {
      connection.delete(Address.API + "/me");
    } catch (UserError e) {
      Output.REMARKS.warn(
          "The old login is forgotten here, but was not revoked now. " + e.getMessage());
    }
  }
}
