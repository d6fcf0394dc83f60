package io.github.benchsuite.internal.codehost;

import static java.util.Objects.requireNonNullElse;

import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.remote.Access;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The run of a CI system that this process is part of, as its variables describe it.
 *
 * @param pullRequest absent if the run is for none, or for one on another host
 * @param page where people see the run
 */
public record CiRun(Optional<PullRequest> pullRequest, RunOrder order, Optional<String> page) {
  private static final String GITHUB_API = "https://api.github.com";

  /** The page of a pull request, which is all that Jenkins says of its host. */
  private static final Pattern CHANGE_URL =
      Pattern.compile("(https?://[^/@]+)/(.+?)(?:/-)?/(pull|merge_requests)/(\\d{1,18})/?");

  public CiRun {
    page = page.filter(address -> address.matches("https?://[\\w.:/%~+=-]{1,500}"));
  }

  public static CiRun of(Access access) {
    if (access.variable("CHANGE_URL").isPresent()) {
      return onJenkins(access);
    }
    return access.variable("CI_MERGE_REQUEST_IID").isPresent()
        ? onGitLab(access)
        : onGitHub(access);
  }

  private static CiRun onGitHub(Access access) {
    String repository = access.variable("GITHUB_REPOSITORY").orElse("");
    GitHubEvent event = GitHubEvent.of(access);
    Function<PullRequest.Finder, PullRequest> inRepository =
        finder ->
            new PullRequest(
                CodeHost.GITHUB,
                access.variable("GITHUB_API_URL").orElse(GITHUB_API),
                repository,
                finder);
    GitHubEvent.WorkflowRun ended = event.workflowRun();
    if (ended != null) {
      return new CiRun(
          ended.head().map(inRepository),
          RunOrder.of(
              requireNonNullElse(ended.name(), ""),
              List.of(ended.runNumber(), ended.id(), ended.runAttempt())),
          Optional.ofNullable(ended.htmlUrl()));
    }
    return new CiRun(
        event.pullRequestNumber(access).map(PullRequest.ByNumber::new).map(inRepository),
        order(
            access, "GITHUB_WORKFLOW", "GITHUB_RUN_NUMBER", "GITHUB_RUN_ID", "GITHUB_RUN_ATTEMPT"),
        access
            .variable("GITHUB_SERVER_URL")
            .flatMap(
                server ->
                    access
                        .variable("GITHUB_RUN_ID")
                        .map(id -> server + "/" + repository + "/actions/runs/" + id)));
  }

  /**
   * A fork's pipeline runs in the fork, while the merge request is in the project that it targets.
   */
  private static CiRun onGitLab(Access access) {
    return new CiRun(
        Optional.of(
            new PullRequest(
                CodeHost.GITLAB,
                access.variable("CI_API_V4_URL").orElse(""),
                access
                    .variable("CI_MERGE_REQUEST_PROJECT_ID")
                    .or(() -> access.variable("CI_PROJECT_ID"))
                    .orElse(""),
                new PullRequest.ByNumber(number(access, "CI_MERGE_REQUEST_IID")))),
        order(access, "CI_SERVER_URL", "CI_PIPELINE_ID"),
        access.variable("CI_PIPELINE_URL"));
  }

  private static CiRun onJenkins(Access access) {
    return new CiRun(
        access
            .variable("CHANGE_URL")
            .map(CHANGE_URL::matcher)
            .filter(Matcher::matches)
            .map(page -> atPage(page, access)),
        order(access, "JOB_NAME", "BUILD_NUMBER"),
        access.variable("BUILD_URL"));
  }

  private static PullRequest atPage(MatchResult page, Access access) {
    String site = page.group(1);
    PullRequest.Finder number = new PullRequest.ByNumber(Long.parseLong(page.group(4)));
    if (page.group(3).equals("pull")) {
      String api = site.equalsIgnoreCase("https://github.com") ? GITHUB_API : site + "/api/v3";
      return new PullRequest(
          CodeHost.GITHUB, access.variable("GITHUB_API_URL").orElse(api), page.group(2), number);
    }
    // A GitLab may live under a path, which its pages do not tell from a group.
    String api = access.variable("CI_API_V4_URL").orElse(site + "/api/v4");
    String project = (site + "/" + page.group(2)).replace(api.replaceFirst("api/v4/*$", ""), "");
    return new PullRequest(CodeHost.GITLAB, api, project, number);
  }

  private static RunOrder order(Access access, String series, String... counters) {
    return RunOrder.of(
        access.variable(series).orElse(""),
        Stream.of(counters).map(name -> number(access, name)).toList());
  }

  private static long number(Access access, String variable) {
    String text = access.variable(variable).orElse("0");
    if (!text.matches("\\d{1,18}")) {
      throw new UserError(variable + " is no number. Leave it as the CI system sets it.");
    }
    return Long.parseLong(text);
  }
}
