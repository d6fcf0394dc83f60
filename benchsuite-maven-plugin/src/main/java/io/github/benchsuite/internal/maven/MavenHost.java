package io.github.benchsuite.internal.maven;

import io.github.benchsuite.internal.host.BuildScope;
import io.github.benchsuite.internal.host.Host;
import io.github.benchsuite.internal.host.HttpProxy;
import io.github.benchsuite.internal.host.ModuleCode;
import io.github.benchsuite.internal.host.ModuleInput;
import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.settings.Setting;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.settings.crypto.DefaultSettingsDecryptionRequest;
import org.apache.maven.settings.crypto.SettingsDecrypter;
import org.eclipse.aether.RepositorySystemSession;
import org.eclipse.aether.repository.AuthenticationContext;
import org.eclipse.aether.repository.Proxy;
import org.eclipse.aether.repository.RemoteRepository;

/** What Maven supplies to the engine, for one goal in one module. */
record MavenHost(MavenBuilds builds, Jdks jdks, SettingsDecrypter passwords, Console console)
    implements Host {
  /** The id of the team's server in settings.xml. */
  private static final String SERVER_ID = "benchsuite";

  @Override
  public ModuleInput module() {
    return MavenModule.of(builds.reactor(), builds.project());
  }

  @Override
  public Optional<ModuleCode> code() {
    return Classpath.mayHaveBenchmarks(builds.project())
        ? Optional.of(new MavenCode(builds, jdks))
        : Optional.empty();
  }

  @Override
  public BuildScope build() {
    return new MavenScope(builds.reactor(), builds.project(), builds.siblings());
  }

  @Override
  public void refuseUnreadSettings(Predicate<Setting<?>> isSet) {
    new MisspeltProperties(builds.reactor(), builds.project(), builds.siblings()).refuse();
    if (!isSet.test(Setting.FAIL_ON_REGRESSION)) {
      new MavenSettings(builds.reactor(), builds.project()).refuseGateOfExecution();
    }
  }

  @Override
  public Optional<String> serverKey() {
    return Optional.ofNullable(session().getSettings().getServer(SERVER_ID))
        .map(server -> passwords.decrypt(new DefaultSettingsDecryptionRequest(server)))
        .map(decrypted -> decrypted.getServer().getPassword());
  }

  /** Maven's resolver has read {@code nonProxyHosts}, and has decrypted the password. */
  @Override
  public Optional<HttpProxy> proxyFor(URI server) {
    RepositorySystemSession resolver = session().getRepositorySession();
    RemoteRepository.Builder target =
        new RemoteRepository.Builder(SERVER_ID, "default", server.toString());
    Proxy proxy = resolver.getProxySelector().getProxy(target.build());
    if (proxy == null) {
      return Optional.empty();
    }
    try (AuthenticationContext login =
        AuthenticationContext.forProxy(resolver, target.setProxy(proxy).build())) {
      Optional<AuthenticationContext> given = Optional.ofNullable(login);
      return Optional.of(
          new HttpProxy(
              InetSocketAddress.createUnresolved(proxy.getHost(), proxy.getPort()),
              given.map(each -> each.get(AuthenticationContext.USERNAME)),
              given.map(each -> each.get(AuthenticationContext.PASSWORD)).orElse("")));
    }
  }

  @Override
  public Path executableJar() {
    return Classpath.executableJar(
        builds.reactor().plugin(),
        builds.repositories(),
        session().getRepositorySession(),
        builds.project());
  }

  private MavenSession session() {
    return builds.reactor().session();
  }
}
