# Builds the stress module, and copies its jars to $scratch/lib, so that building again does not disturb a long run.
root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
java=${JAVA_HOME:+$JAVA_HOME/bin/}java

(cd "$root" && mvn --batch-mode --quiet -Dquick -Dmaven.test.skip --projects stress --also-make package) >&2 </dev/null

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/lib"
IFS=: read -r -a jars <"$root/stress/target/class-path" || true
cp "$root/stress/target/stress.jar" "${jars[@]}" "$scratch/lib"
