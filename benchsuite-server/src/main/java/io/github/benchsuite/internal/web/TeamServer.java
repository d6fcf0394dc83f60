package io.github.benchsuite.internal.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.protocol.Address;
import io.github.benchsuite.internal.team.Refusal;
import io.github.benchsuite.internal.team.Team;
import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpStatus;
import io.javalin.http.NotFoundResponse;
import io.javalin.util.JavalinException;
import java.net.URI;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.jdbi.v3.core.JdbiException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A server that is listening. It holds nothing that the database lacks, so it may be killed at any
 * time.
 */
public final class TeamServer implements AutoCloseable {
  /** Room for a few hundred clients that stream at once. */
  public static final int USUAL_RATE = 12_000;

  private static final Logger LOG = LoggerFactory.getLogger(TeamServer.class);
  private static final int THREADS = 50;

  private final Guard guard;
  private final List<Route> routes;
  private final Javalin http;
  private final ListenAddress listenAt;
  private final ScheduledExecutorService background =
      Executors.newSingleThreadScheduledExecutor(
          BasicThreadFactory.builder().namingPattern("benchsuite-background").daemon(true).build());

  /** The rate is in requests a minute for each key. */
  public TeamServer(Team team, ListenAddress listenAt, int rate) {
    this.listenAt = listenAt;
    this.guard = new Guard(team.keyring(), rate);
    this.routes =
        Stream.of(
                new ApiRoutes(team).all(),
                new AccessRoutes(team.keyring(), guard).all(),
                new PageRoutes(team).all())
            .flatMap(List::stream)
            .toList();
    this.http = Javalin.create(this::configure);
    try {
      http.start(listenAt.host(), listenAt.port());
    } catch (JavalinException e) {
      throw new UserError(
          "Could not listen on "
              + listenAt.host()
              + " at port "
              + listenAt.port()
              + ": "
              + ExceptionUtils.getRootCauseMessage(e)
              + ". Choose another --port or --bind.");
    }
    repeat("merge", Duration.ofSeconds(2), team.merger()::catchUp);
  }

  /** Does some work now and again after each pause, for as long as it listens. */
  public void repeat(String verb, Duration pause, Runnable work) {
    Future<?> unused =
        background.scheduleWithFixedDelay(
            () -> attempt(verb, work), 0, pause.toMillis(), TimeUnit.MILLISECONDS);
  }

  public URI address() {
    return listenAt.uriWith(http.port());
  }

  public List<Route> routes() {
    return routes;
  }

  @Override
  public void close() {
    background.shutdown();
    http.stop();
  }

  private void configure(JavalinConfig config) {
    config.startup.showJavalinBanner = false;
    config.startup.showOldJavalinVersionWarning = false;
    config.router.contextPath = listenAt.path().isEmpty() ? "/" : listenAt.path();
    // Each may hold a large body.
    config.jetty.threadPool = new QueuedThreadPool(THREADS);
    config.routes.before(
        context ->
            context
                .header("Cache-Control", "no-store")
                .header("X-Content-Type-Options", "nosniff")
                .header("Referrer-Policy", "same-origin")
                .header("Content-Security-Policy", "frame-ancestors 'none'"));
    for (Route route : routes) {
      config.routes.addHttpHandler(
          route.method(),
          route.path(),
          context -> route.handler().accept(new Call(context, guard.admit(route, context))));
    }
    config.routes.exception(Refusal.class, TeamServer::refuse);
    config.routes.exception(
        NotFoundResponse.class,
        (e, context) ->
            refuse(
                Refusal.absent(
                    isForTheApi(context)
                        ? "There is no such route. "
                            + context.contextPath()
                            + Address.API
                            + "/openapi.json lists them."
                        : "There is no such page."),
                context));
    config.routes.exception(
        JdbiException.class,
        (e, context) ->
            fail(e, new Refusal(503, "unavailable", "Its database does not answer."), context));
    config.routes.exception(
        Exception.class,
        (e, context) ->
            fail(
                e,
                new Refusal(500, "server_error", "It met a fault of its own, which its log has."),
                context));
  }

  private static void fail(Exception cause, Refusal answer, Context context) {
    LOG.error("A request failed.", cause);
    refuse(answer, context);
  }

  private static void refuse(Refusal refusal, Context context) {
    Call call = new Call(context.status(refusal.status()), Optional.empty());
    if (isForTheApi(context)) {
      call.json(refusal.problem());
    } else if (refusal.status() == HttpStatus.UNAUTHORIZED.getCode()) {
      String wanted =
          context.path() + (context.queryString() == null ? "" : "?" + context.queryString());
      call.redirect(
          call.links().signIn()
              + (context.method().equals(HandlerType.GET)
                  ? "?next=" + URLEncoder.encode(wanted, UTF_8)
                  : ""));
    } else {
      call.show(
          call.accessPages()
              .refused(
                  HttpStatus.forStatus(refusal.status()).getMessage(),
                  refusal.problem().errorDescription(),
                  context.path()));
    }
  }

  private static boolean isForTheApi(Context context) {
    return context.path().startsWith(context.contextPath() + Address.API);
  }

  private static void attempt(String verb, Runnable work) {
    try {
      work.run();
    } catch (RuntimeException | OutOfMemoryError e) {
      // Thrown on, it would end the schedule.
      LOG.warn("Could not {}, and will try again: {}", verb, ExceptionUtils.getRootCauseMessage(e));
    }
  }
}
