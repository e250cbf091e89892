export function SessionBanner(_props: { sessionId: string }) {
  return null;
}
