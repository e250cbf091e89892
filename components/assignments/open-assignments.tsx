export function OpenAssignments() {
  return null;
}
