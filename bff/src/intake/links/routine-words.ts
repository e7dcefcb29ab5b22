// English, German, French, Spanish, Portuguese, Italian, Dutch, Polish, Swedish, Turkish, Russian, Japanese, Chinese
// and Korean. Case and accents are ignored.

export const UNSUBSCRIBE = `unsubscribe, opt out, stop receiving, no longer wish to receive, remove me from,
  abmelden, abbestellen, austragen, désabonner, désabonnement, désabonnez, désinscrire, désinscription, désinscrivez,
  darse de baja, darte de baja, date de baja, cancelar suscripción, cancelar la suscripción, desuscribir, descadastr,
  cancelar inscrição, cancelar a inscrição, cancelar subscrição, disiscriv, annulla iscrizione, annulla l iscrizione,
  afmelden, uitschrijven, wypisz, zrezygnuj z subskrypcji, avregistrera, avprenumerera, abonelikten çık,
  отписаться, 配信停止, 配信解除, 退订, 取消订阅, 取消訂閱, 수신거부, 수신 거부`;

export const PREFERENCES = `manage preferences, manage your preferences, update preferences, update your preferences,
  email preferences, e mail preferences, communication preferences, subscription preferences, preference center,
  notification settings, email settings, manage subscription, manage your subscription, e mail einstellungen,
  einstellungen verwalten, gérer vos préférences, gérer mes préférences, gestionar preferencias,
  administrar preferencias, gerenciar preferências, gestisci preferenze, gestisci le preferenze, voorkeuren beheren,
  zarządzaj preferencjami, настройки рассылки, 配信設定`;

export const LEGAL = `privacy, terms of service, terms of use, terms and conditions, terms conditions, cookie policy,
  legal notice, imprint, datenschutz, impressum, nutzungsbedingungen, confidentialité, mentions légales,
  conditions générales, privacidad, aviso legal, términos y condiciones, termos de uso, termini e condizioni,
  algemene voorwaarden, prywatności, integritetspolicy, gizlilik, конфиденциальности, プライバシー, 利用規約, 隐私, 隱私,
  개인정보처리방침`;

/** What a scam asks for. No link is routine whose words hold one of these. */
export const BAIT = `verify, confirm, sign in, log in, login, password, suspend, payment, invoice, refund, accept,
  review, unlock, restore, download, claim, bestätig, passwort, akzeptier, vérifi, mot de passe, verific, contraseña,
  acept, senha, conferm, bevestig, wachtwoord, potwierd, подтверд, пароль`;

/** Link text that leaves it to the sentence to say what the link does. */
export const POINTERS = `here, click here, this link, link, hier, hier klicken, klicken sie hier, ici, cliquez ici,
  aquí, clic aquí, haga clic aquí, haz clic aquí, clique aqui, qui, clicca qui, klik hier, tutaj, här, здесь, こちら,
  这里, 点击这里, 여기`;
