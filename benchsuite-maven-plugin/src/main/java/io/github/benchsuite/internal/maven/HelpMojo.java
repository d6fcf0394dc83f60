package io.github.benchsuite.internal.maven;

import io.github.benchsuite.internal.settings.Setting;
import java.util.Locale;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.descriptor.MojoDescriptor;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/** Explains the goals and the settings. */
@Mojo(name = "help", requiresProject = false, aggregator = true, threadSafe = true)
public final class HelpMojo extends AbstractMojo {
  @SuppressWarnings("NullAway.Init") // Maven sets it.
  @Parameter(defaultValue = "${plugin}", readonly = true, required = true)
  private PluginDescriptor plugin;

  @Override
  public void execute() {
    getLog().info(plugin.getDescription());
    getLog().info("");
    getLog().info("Goals");
    for (MojoDescriptor goal : plugin.getMojos()) {
      entry(goal.getFullGoalName(), goal.getDescription().replaceAll("\\s+", " "));
    }
    getLog().info("");
    getLog().info("Settings");
    for (Setting<?> setting : Setting.all()) {
      entry(setting.key(), setting.meaning());
    }
    getLog().info("");
    getLog().info("Each is -Dbenchsuite.minSamples=50 on the command line, min_samples = 50 under");
    getLog().info("[bench] in nornir.toml, or <minSamples> in the pom. The first of these wins.");
  }

  private void entry(String name, String meaning) {
    getLog().info(String.format(Locale.ROOT, "  %-26s %s", name, meaning));
  }
}
