package io.github.benchsuite.internal.change;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Follows the calls from a benchmark's entry points on one side, to learn whether any input could
 * lead it to a change. It errs towards yes.
 *
 * <p>A class is live if the benchmark's fork loaded it, or reachable code names it. A call reaches
 * its method in each live class that could receive it. The JDK and the harness may call any method
 * that their own types declare. A call that can lead anywhere, such as one of reflection, ends the
 * search.
 */
public final class Reachability {
  /** Our runtime and JMH, whose code is not followed. */
  private static final Pattern HARNESS =
      Pattern.compile(
          "io/github/benchsuite/([^/]+|internal/.*)|.*/jmh_generated/.*"
              + "|org/openjdk/jmh/(annotations|generators|infra|profile|results|runner|util)/.*");

  /** What may run as any class is first used, or as the harness makes a suite or a state. */
  private static final List<String> INITIALIZERS = List.of("<clinit>()V", "<init>()V");

  private static final String JMH_ANNOTATIONS = "Lorg/openjdk/jmh/annotations/";

  /** JMH calls the methods with these around any benchmark, or beside it. */
  private static final Set<String> JMH_COMPANIONS = Set.of("Setup;", "TearDown;", "Group;");

  private record Method(ClassNode owner, MethodNode node) {}

  private final ParsedClasses classes;
  private final Changes changes;
  private final boolean hasUnseenCallers;
  private final Map<MethodNode, Map<AbstractInsnNode, String>> registrations = new HashMap<>();

  Reachability(ParsedClasses classes, Changes changes) {
    this.classes = classes;
    this.changes = changes;
    this.hasUnseenCallers =
        changes.classNames().stream().anyMatch(name -> isHarness(name) && !isStub(name))
            || classes.classpath().fileNames().stream()
                .anyMatch(JdkCalls.SERVICE_FILES.asMatchPredicate());
  }

  /**
   * Whether a benchmark could reach a change.
   *
   * @param benchmark the name that it was registered under, or that of its JMH method
   * @param loaded the classes that its fork had loaded after some calls
   */
  public boolean couldReachAChange(String benchmark, Collection<String> loaded) {
    return hasUnseenCallers || new Search(benchmark).findsAChange(loaded);
  }

  static boolean isHarness(String className) {
    return HARNESS.matcher(className).matches();
  }

  /** The stubs that a project's own build generates for JMH never run here. */
  static boolean isStub(String className) {
    return className.contains("/jmh_generated/");
  }

  private final class Search {
    private final String benchmark;
    private final Set<String> live = new HashSet<>();

    /** By the type that a call names, the signatures that are called on it. */
    private final Map<String, Set<String>> called = new HashMap<>();

    /** By type, the live classes that are it or extend it. */
    private final Map<String, List<ClassNode>> receivers = new HashMap<>();

    private final Set<MethodNode> reachable = new HashSet<>();
    private final Deque<Method> open = new ArrayDeque<>();
    private boolean found;

    Search(String benchmark) {
      this.benchmark = benchmark;
    }

    boolean findsAChange(Collection<String> loaded) {
      for (String name : loaded) {
        addClass(name);
        while (!found && !open.isEmpty()) {
          follow(open.pop());
        }
      }
      return found;
    }

    private void addClass(String name) {
      if (found || !live.add(name) || isHarness(name)) {
        return;
      }
      Optional<ClassNode> type = classes.get(name);
      found |=
          (type.isEmpty() && classes.classpath().hasClass(name))
              || changes
                  .of(name)
                  .filter(each -> each.actsWhenLoaded() || each.fields())
                  .isPresent();
      type.ifPresent(this::addMethodsOf);
    }

    private void addMethodsOf(ClassNode type) {
      Set<String> supertypes = classes.supertypesOf(type);
      // A user's own Benchmarks may call any lambda that it is given.
      found |= supertypes.contains(Registrations.BENCHMARKS);
      supertypes.forEach(this::addClass);
      INITIALIZERS.forEach(signature -> dispatch(type, signature));
      for (ClassNode ancestor : classes.lineageOf(type)) {
        receivers.computeIfAbsent(ancestor.name, any -> new ArrayList<>()).add(type);
        called.getOrDefault(ancestor.name, Set.of()).forEach(each -> dispatch(type, each));
        ancestor.methods.stream()
            .filter(
                method ->
                    isHarness(ancestor.name)
                        || isCalledByJmh(method)
                        || classes.mayBeCallback(method, supertypes))
            .forEach(method -> dispatch(type, ParsedClasses.signatureOf(method)));
      }
    }

    /** Reaches a method wherever a class declares or inherits it. */
    private void dispatch(ClassNode receiver, String signature) {
      for (ClassNode owner : classes.lineageOf(receiver)) {
        for (MethodNode method : owner.methods) {
          if (signature.startsWith(method.name)
              && signature.equals(ParsedClasses.signatureOf(method))
              && !isHarness(owner.name)
              && reachable.add(method)) {
            open.add(new Method(owner, method));
          }
        }
      }
    }

    private boolean isCalledByJmh(MethodNode method) {
      return Stream.ofNullable(method.visibleAnnotations)
          .flatMap(List::stream)
          .filter(annotation -> annotation.desc.startsWith(JMH_ANNOTATIONS))
          .anyMatch(
              annotation ->
                  method.name.equals(benchmark)
                      || JMH_COMPANIONS.contains(
                          annotation.desc.substring(JMH_ANNOTATIONS.length())));
    }

    private void follow(Method method) {
      found |=
          changes.isChanged(method.owner.name, ParsedClasses.signatureOf(method.node))
              || (method.node.access & Opcodes.ACC_NATIVE) != 0;
      Map<AbstractInsnNode, String> lambdaOwners =
          registrations.computeIfAbsent(
              method.node, node -> Registrations.in(method.owner.name, node));
      for (AbstractInsnNode instruction : method.node.instructions) {
        if (lambdaOwners.getOrDefault(instruction, benchmark).equals(benchmark)) {
          follow(instruction);
        }
      }
      method.node.tryCatchBlocks.stream()
          .flatMap(handler -> Stream.ofNullable(handler.type))
          .forEach(this::addClass);
    }

    private void follow(AbstractInsnNode instruction) {
      if (instruction instanceof MethodInsnNode call) {
        addCall(call.owner, call.name, call.desc);
      } else if (instruction instanceof FieldInsnNode field) {
        addClass(field.owner);
      } else if (instruction instanceof TypeInsnNode type) {
        addConstant(Type.getObjectType(type.desc));
      } else if (instruction instanceof MultiANewArrayInsnNode array) {
        addConstant(Type.getType(array.desc));
      } else if (instruction instanceof LdcInsnNode constant) {
        addConstant(constant.cst);
      } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
        // A lambda counts as called as soon as it is made, and so do its interface's default
        // methods.
        addConstant(dynamic.bsm);
        Stream.of(dynamic.bsmArgs).forEach(this::addConstant);
        addConstant(Type.getReturnType(dynamic.desc));
      }
    }

    private void addConstant(Object constant) {
      if (constant instanceof Handle handle) {
        if (handle.getTag() <= Opcodes.H_PUTSTATIC) {
          addClass(handle.getOwner());
        } else {
          addCall(handle.getOwner(), handle.getName(), handle.getDesc());
        }
      } else if (constant instanceof Type type) {
        Type element = type.getSort() == Type.ARRAY ? type.getElementType() : type;
        if (element.getSort() == Type.OBJECT) {
          addClass(element.getInternalName());
        }
      } else {
        found |= constant instanceof ConstantDynamic;
      }
    }

    private void addCall(String owner, String name, String descriptor) {
      found |=
          !classes.classpath().hasClass(owner)
              && !isHarness(owner)
              && !JdkCalls.isSelfContained(owner, name);
      addClass(owner);
      if (called.computeIfAbsent(owner, any -> new HashSet<>()).add(name + descriptor)) {
        receivers.getOrDefault(owner, List.of()).forEach(type -> dispatch(type, name + descriptor));
      }
    }
  }
}
