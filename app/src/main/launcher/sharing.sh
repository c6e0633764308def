# Part of ./playfield: adds a class-data archive to its options, which spares the JVM reading and verifying classes.
# An archive fits one JDK, one set of jars and one mode. If none can be made, Playfield only starts more slowly.

sharing=$target/sharing
archive=$sharing/$mode.jsa
# Made at each attempt, so that one that fails is not made again. The second has the date of the JDK.
attempt=$sharing/$mode.attempt
jdk=$sharing/$mode.jdk

was_attempted() {
  [[ -f $jdk && ! $java -nt $jdk && ! $java -ot $jdk && ! $stamp -nt $attempt ]] || return
  for jar in "$root"/{assembler,emulator,themes,app}/target/*.jar; do
    [[ ! $jar -nt $attempt ]] || return
  done
}

make_archive() {
  if "$java" "${options[@]}" -Xshare:dump -XX:SharedClassListFile="$classes" -XX:SharedArchiveFile="$archive.$$"; then
    mv "$archive.$$" "$archive"
  fi
  rm -f "$archive.$$" "$classes" "$classes.out"
}

rehearse() {
  "$java" "${options[@]}" -XX:DumpLoadedClassList="$classes" playfield.cli.Main "$@" || true
  make_archive
}

# The window cannot be rehearsed unseen, so the first real one that opens an editor says which classes it needs.
follow_window() {
  local seen=0 now
  while sleep 8 && now=$(wc -l <"$classes.out") && ((now > seen)); do seen=$now; done
  if grep -qs playfield/ui/editor/EditorBody "$classes.out"; then
    # The last line may be half written.
    sed '$d' "$classes.out" >"$classes"
    make_archive
  else
    rm -f "$jdk" "$classes.out"
  fi
}

if ! was_attempted && { mkdir -p "$sharing" && rm -f "$archive" && touch "$attempt" && touch -r "$java" "$jdk"; } 2>/dev/null; then
  classes=$sharing/$mode.$$.classes
  case $mode in
    build) touch "$classes.out" && rehearse build "$root/examples/cavern" -o "$classes.out" --map - --listing - ;;
    run) rehearse run "$root/examples/cavern" --frames 2 --check --stats --screenshot "$classes.out" ;;
    window)
      follow_window &
      options+=(-XX:DumpLoadedClassList="$classes.out")
      ;;
  esac </dev/null >/dev/null 2>&1
fi

if [[ -f $archive ]]; then
  # The JVM would complain of an archive that does not fit on standard output, and then do without it.
  options+=(-XX:SharedArchiveFile="$archive" -Xlog:disable)
fi
