package io.github.benchsuite.internal.maven;

import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.remote.Access;
import io.github.benchsuite.internal.remote.HttpProxy;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Optional;
import java.util.function.Consumer;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.lifecycle.LifecycleExecutor;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectBuilder;
import org.apache.maven.settings.crypto.DefaultSettingsDecryptionRequest;
import org.apache.maven.settings.crypto.SettingsDecrypter;
import org.apache.maven.toolchain.ToolchainManager;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.RepositorySystemSession;
import org.eclipse.aether.repository.AuthenticationContext;
import org.eclipse.aether.repository.Proxy;
import org.eclipse.aether.repository.RemoteRepository;

/** A goal that works on each module's suites. */
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
abstract class ModuleMojo extends PomParameters {
  @Parameter(defaultValue = "${session}", readonly = true, required = true)
  private MavenSession session;

  @Parameter(defaultValue = "${project}", readonly = true, required = true)
  private MavenProject project;

  @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
  private MojoExecution execution;

  @Inject private ToolchainManager toolchains;

  @Inject private RepositorySystem repositories;
  @Inject private ProjectBuilder poms;

  @Inject private LifecycleExecutor lifecycle;
  @Inject private SettingsDecrypter passwords;

  final void moduleGoal(Consumer<ModuleGoal> action) throws MojoFailureException {
    inReactor(
        reactor ->
            action.accept(
                new ModuleGoal(
                    new Jdks(toolchains, session),
                    buildsIn(reactor),
                    access(),
                    new MavenConsole(getLog()))));
  }

  final void distribution(Consumer<Distribution> action) throws MojoFailureException {
    inReactor(
        reactor -> {
          MavenBuilds builds = buildsIn(reactor);
          action.accept(
              new Distribution(
                  reactor,
                  project,
                  builds.siblings(),
                  builds,
                  access(),
                  new MavenConsole(getLog())));
        });
  }

  /** Compiles the module's tests, unless this build already has. */
  final void compileOnce() throws MojoFailureException {
    new Reactor(session, execution).compileOnce(project, lifecycle);
  }

  private MavenBuilds buildsIn(Reactor reactor) {
    return new MavenBuilds(reactor, project, new Siblings(reactor, poms), repositories);
  }

  private Access access() {
    return new Access(
        System.getenv(),
        () ->
            Optional.ofNullable(session.getSettings().getServer(Access.MAVEN_SERVER))
                .map(
                    server ->
                        passwords
                            .decrypt(new DefaultSettingsDecryptionRequest(server))
                            .getServer()
                            .getPassword()),
        this::proxyFor);
  }

  /** Maven's resolver has read {@code nonProxyHosts}, and has decrypted the password. */
  private Optional<HttpProxy> proxyFor(URI server) {
    RepositorySystemSession resolver = session.getRepositorySession();
    RemoteRepository.Builder target =
        new RemoteRepository.Builder(Access.MAVEN_SERVER, "default", server.toString());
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

  private void inReactor(Consumer<Reactor> action) throws MojoFailureException {
    try {
      action.accept(new Reactor(session, execution));
    } catch (UserError e) {
      getLog().debug(e);
      throw new MojoFailureException(e.getMessage());
    }
  }
}
