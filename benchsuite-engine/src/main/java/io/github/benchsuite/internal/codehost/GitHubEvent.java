package io.github.benchsuite.internal.codehost;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.remote.Access;
import io.github.benchsuite.internal.results.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What matters here of the event that started a run of GitHub Actions. */
record GitHubEvent(
    @Nullable Repository repository,
    @Nullable Numbered pullRequest,
    @Nullable WorkflowRun workflowRun) {
  static final GitHubEvent NONE = new GitHubEvent(null, null, null);

  private static final Pattern PULL_REF = Pattern.compile("refs/pull/(\\d{1,18})/\\w+");

  record Repository(@Nullable String defaultBranch) {}

  record Numbered(long number) {}

  /** The run whose end has started this one. */
  record WorkflowRun(
      @Nullable String name,
      String event,
      long id,
      long runNumber,
      long runAttempt,
      @Nullable String headBranch,
      String headSha,
      @Nullable HeadRepository headRepository,
      @Nullable String htmlUrl) {
    /** A fork that was deleted leaves no head. */
    Optional<PullRequest.ByHead> head() {
      return event.startsWith("pull_request") && headRepository != null && headBranch != null
          ? Optional.of(new PullRequest.ByHead(headRepository.fullName, headBranch, headSha))
          : Optional.empty();
    }
  }

  record HeadRepository(String fullName) {}

  /** Reads the event's file. Outside GitHub Actions there is none, and the event is empty. */
  static GitHubEvent of(Access access) {
    return access.variable("GITHUB_EVENT_PATH").map(GitHubEvent::read).orElse(NONE);
  }

  /** The number of the pull request, from this event or else from the ref that is checked out. */
  Optional<Long> pullRequestNumber(Access access) {
    return Optional.ofNullable(pullRequest)
        .map(Numbered::number)
        .or(
            () ->
                access
                    .variable("GITHUB_REF")
                    .map(PULL_REF::matcher)
                    .filter(Matcher::matches)
                    .map(ref -> Long.parseLong(ref.group(1))));
  }

  Optional<String> defaultBranch() {
    return Optional.ofNullable(repository).map(Repository::defaultBranch);
  }

  private static GitHubEvent read(String file) {
    try {
      return requireNonNullElse(
          Json.read(Files.readString(Path.of(file)), GitHubEvent.class), NONE);
    } catch (IOException e) {
      throw new UserError("read GITHUB_EVENT_PATH", e);
    } catch (UncheckedIOException e) {
      throw new UserError("read GITHUB_EVENT_PATH", requireNonNull(e.getCause()));
    }
  }
}
