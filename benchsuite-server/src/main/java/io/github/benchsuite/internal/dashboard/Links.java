package io.github.benchsuite.internal.dashboard;

import io.github.benchsuite.internal.protocol.Address;
import io.github.benchsuite.internal.protocol.ArtifactInfo;

/**
 * The paths that pages link to.
 *
 * @param root the path that the server lives under, which is empty if it has a host to itself
 */
public record Links(String root) {
  public static final String SIGN_IN = "/sign-in";
  public static final String SIGN_OUT = "/sign-out";
  public static final String DEVICE = "/device";

  public String home() {
    return root + "/";
  }

  public String signIn() {
    return root + SIGN_IN;
  }

  public String device() {
    return root + DEVICE;
  }

  String signOut() {
    return root + SIGN_OUT;
  }

  String runs(String slug) {
    return root + Address.ofBenchmark(slug);
  }

  String trends(String slug) {
    return runs(slug) + "/trends";
  }

  String sideBySide(String slug) {
    return runs(slug) + "/compare";
  }

  String run(String slug, String run) {
    return root + Address.ofRun(slug, run);
  }

  String artifact(String slug, ArtifactInfo artifact) {
    return root + Address.ofArtifact(slug, artifact);
  }
}
