package io.github.benchsuite.internal.codehost;

import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.remote.Access;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What the variables of GitHub Actions, GitLab CI or Jenkins say of the branch. Their checkouts are
 * often detached, so git cannot say.
 *
 * @param name for a pull request, the branch that it comes from
 * @param commit the one that the name is about
 */
public record CiBranch(
    Optional<String> name,
    Optional<Long> pullRequest,
    Optional<String> main,
    Optional<String> commit) {
  public static CiBranch of(Access access) {
    GitHubEvent event = eventIfReadable(access);
    // Jenkins also gives a tag as BRANCH_NAME.
    boolean tagged = access.variable("TAG_NAME").isPresent();
    return new CiBranch(
        find(
                access,
                "(.+)",
                "GITHUB_HEAD_REF",
                "CI_MERGE_REQUEST_SOURCE_BRANCH_NAME",
                "CHANGE_BRANCH",
                "CI_COMMIT_BRANCH")
            .or(() -> find(access, "refs/heads/(.+)", "GITHUB_REF"))
            .or(
                () ->
                    find(
                            access,
                            "(?:refs/(?:remotes|heads)/)?(?:origin/)?(.+)",
                            "BRANCH_NAME",
                            "GIT_BRANCH")
                        .filter(any -> !tagged)),
        find(access, "(\\d{1,18})", "CI_MERGE_REQUEST_IID", "CHANGE_ID")
            .map(Long::valueOf)
            .or(() -> event.pullRequestNumber(access)),
        access.variable("CI_DEFAULT_BRANCH").or(event::defaultBranch),
        find(access, "(\\p{XDigit}+)", "GITHUB_SHA", "CI_COMMIT_SHA", "GIT_COMMIT"));
  }

  /** Returns the pattern's group in the first of some variables that it matches. */
  private static Optional<String> find(Access access, String pattern, String... variables) {
    return Stream.of(variables)
        .flatMap(variable -> access.variable(variable).stream())
        .map(Pattern.compile(pattern)::matcher)
        .filter(Matcher::matches)
        .map(match -> match.group(1))
        .findFirst();
  }

  private static GitHubEvent eventIfReadable(Access access) {
    try {
      return GitHubEvent.of(access);
    } catch (UserError outsideTheContainer) {
      return GitHubEvent.NONE;
    }
  }
}
