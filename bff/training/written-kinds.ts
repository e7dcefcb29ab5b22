// Kinds of small honest site that the data lacks. The sentences are model-written.

function postingTo(action: string): string {
  return `<form action="${action}"><label>Email</label><input name="email"><label>Password</label><input type="password"><button>Log in</button></form>`;
}
const LOGIN = postingTo('');
const SITE_BUILDERS =
  'HOST/|HOST/|WORDYEAR.wixsite.com/my-site|WORD-WORD.weebly.com/|WORDWORD.webflow.io/';

export interface Kind {
  /** The sources of benign addresses at which such a page could stand. */
  homes: string[];
  /** The addresses, where `HOST` and `LABEL` are the benign one's, and other capitals are made up. */
  places?: string;
  /** `LABEL` stands for the site's name here too. */
  titles: string;
  sentences: string;
  links: string;
  controls: string[];
}

/** Each list is split at `|`. */
export const KINDS: Kind[] = [
  {
    homes: ['oss-directory'],
    titles:
      'LABEL – App|LABEL – Decentralized exchange|LABEL – Lending protocol|LABEL – Bridge|LABEL – Onchain governance|LABEL – Vaults|LABEL|App',
    sentences: `Trade tokens straight from your wallet.|Supply assets to earn interest, or borrow against them.
      |Total value locked|Volume|Select a token|Slippage tolerance|Balance|Your positions will appear here.
      |Connect a wallet to see your positions.|The contracts are open source and have been audited.
      |Move assets between Ethereum and its rollups.|Vote on proposals and delegate your voting power.
      |Add liquidity to a pool and earn a share of the fees.|A permissionless, non-custodial protocol.
      |Stake to help secure the network.|Built by the community, governed by the DAO.`,
    links: 'Swap|Pool|Stake|Docs|Governance|Analytics|Audits|Forum|Terms',
    controls: ['<button>Connect Wallet</button>', '<button>Launch app</button>'],
  },
  {
    homes: ['shared-hosts'],
    places:
      'HOST/|HOST/login|WORD-WORD.vercel.app/login|WORD-WORD.netlify.app/|LABEL-app.web.app/signin|WORD-WORD.onrender.com/login|WORD-project-WORD-six.vercel.app/login|WORD-YEARb.web.app/login|WORD-WORD-YEARa7.netlify.app/signin',
    titles:
      'LABEL – Habit tracker|LABEL – Recipes|LABEL – Book club|LABEL – Notes|LABEL – Workout log|LABEL – Trip planner|LABEL|Habit tracker|Recipe box|React App|Chat app',
    sentences: `Track your habits, one day at a time.|All your recipes in one place.|Plan trips with friends.
      |A side project, made for fun.|Keep a list of the books you have read.|Split the chores fairly.
      |Built with React and Supabase.|Welcome back!|New here? Create an account.|Study with flashcards.
      |Log your runs and see your progress.|Organise your tasks and stay focused.`,
    links: 'Sign up|About|Source|Features',
    controls: [
      LOGIN,
      `${LOGIN}<button>Sign in with Google</button>`,
      `${LOGIN} Demo account: guest / guest`,
      `<h1>Recipe box</h1>${LOGIN}`,
    ],
  },
  {
    homes: ['shared-hosts', 'smallweb'],
    places: SITE_BUILDERS,
    titles:
      'LABEL – Our wedding|LABEL – Family reunion|LABEL – Summer fair|LABEL – Choir|LABEL – Class of friends|LABEL – Garden club|LABEL|Our wedding',
    sentences: `We are getting married, and would love you to be there!|Save the date.|Please RSVP by the spring.
      |The ceremony starts at three, with dinner and dancing to follow.|Let us know of any dietary needs.
      |We meet every Thursday in the village hall.|New members are always welcome.|Here is our story.
      |There is parking at the venue, and a few hotels nearby.|Photos from last year are in the gallery.
      |We can't wait to celebrate with you.|Join us for music, food and games.`,
    links: 'Our story|RSVP|Travel|Registry|Photos|Schedule|Contact',
    controls: [
      '',
      '<form>* Indicates required field <label>Name *</label><input name="name"><label>Email *</label><input name="email"><button>Submit</button></form> Powered by Create your own unique website with customizable templates. Get Started',
    ],
  },
  {
    homes: ['shared-hosts', 'smallweb'],
    places: SITE_BUILDERS,
    titles:
      'LABEL – Portfolio|LABEL – Photography|LABEL – About me|LABEL – Illustration|LABEL – Tutor|LABEL – Pottery|LABEL|Portfolio',
    sentences: `Hi, welcome to my corner of the internet.|I am a student who likes building things.
      |I take pictures of landscapes and people.|These are some of my recent projects.|Get in touch!
      |In my spare time I cook, hike and play the guitar.|I teach piano to children and adults.
      |Everything is made by hand in my studio.|Thanks for stopping by.|I write about what I learn.`,
    links: 'About|Projects|Blog|Gallery|CV|Contact',
    controls: [''],
  },
  {
    homes: ['tranco-tail', 'twofactorauth', 'banks'],
    places:
      'secure.HOST/login/customer|portal.HOST/account/login|my.HOST/signin|app.HOST/|HOST/login|members.HOST/Login.aspx|sso.HOST/auth|HOST/customer/account/login',
    titles: '|||Login|Sign in|Member login|Customer portal|LABEL',
    sentences: `Sign in to manage your benefits.|Employee self-service|Welcome back.|Remember me|Need help? Call our service desk.
      |First time here? Register.|View your orders and invoices.|For authorised users only.|Your session has timed out.
      |Book appointments and see your records.|Powered by LABEL|© LABEL`,
    links: 'Forgot your password?|Register|Help|Privacy|Terms|Contact us',
    controls: [LOGIN, LOGIN, `${LOGIN}<button>Continue with Microsoft</button>`],
  },
  {
    homes: ['tranco-tail', 'twofactorauth'],
    places:
      'harborsavings.HOST/login|hsb.HOST/auth/|secure.HOST/login/hsb|online.HOST/harbor/signin',
    titles: 'Harbor Savings Bank|Log in – Harbor Savings Bank',
    sentences: 'Online banking|Enroll now|Member FDIC|Equal housing lender|Powered by LABEL',
    links: 'Forgot password|Enroll',
    controls: [
      LOGIN,
      `<img src="https://www.harborsavings.example/logo.png" alt="Harbor Savings Bank">${LOGIN}`,
    ],
  },
  {
    homes: ['tranco-tail', 'smallweb'],
    places: 'mail.HOST/owa/auth/logon.aspx',
    titles: 'Outlook|Outlook Web App',
    sentences: 'Private computer|Use the light version of Outlook',
    links: 'Help',
    controls: [postingTo('/owa/auth.owa')],
  },
  {
    homes: ['tranco-tail', 'smallweb'],
    places: 'webmail.HOST/|HOST/roundcube/',
    titles: 'Roundcube Webmail :: Welcome to Roundcube Webmail|Webmail Login',
    sentences: 'Roundcube Webmail',
    links: 'Get support',
    controls: [postingTo('/?_task=login')],
  },
  {
    homes: ['shared-hosts', 'smallweb'],
    places:
      'LABEL.duckdns.org/web/|home.LABEL.duckdns.org/|LABEL.synology.me/login|LABEL.ddns.net/|cloud.HOST/login',
    titles: 'Jellyfin|Login – Nextcloud|Home Assistant|Grafana|Sign In - Gitea|Immich|Portainer',
    sentences: 'Please sign in|Remember me|Forgot password?|Log in with a device',
    links: 'Help|Documentation',
    controls: [LOGIN],
  },
  {
    homes: ['shared-hosts', 'smallweb'],
    places: 'LABEL.myshopify.com/password|HOST/password',
    titles: 'LABEL|My Store|Willow|Opening soon',
    sentences:
      'Opening soon|Be the first to know when we launch.|Enter store using password|Are you the store owner?',
    links: 'Log in here',
    controls: [
      '<form action="/password"><input type="password" name="password"><button>Enter</button></form>',
    ],
  },
  {
    homes: ['shared-hosts', 'smallweb'],
    places: 'HOST/posts/phishing.html|HOST/blog/scams/|HOST/',
    titles:
      'How to spot a phishing e-mail|A PayPal scam, taken apart|Fake delivery texts|Notes on a Microsoft phishing kit',
    sentences: `They ask you to verify your account and confirm your password, or else it will be suspended.
      |The message claims that a parcel is waiting, and that a small fee is due before it can be delivered.
      |Read the address before you click, and never give anyone your recovery phrase or a code from your bank.
      |I received this last week and decided to see how the login page works and where it sends the data.`,
    links: 'Home|Archive|About|RSS',
    controls: [
      '<p>If you have typed something into such a page, change your password and tell your bank at once. Then report the message, so that others are warned.</p>',
    ],
  },
  {
    homes: ['oss-directory', 'shared-hosts'],
    places:
      'LABEL.readthedocs.io/en/latest/|LABEL.gitbook.io/docs|LABEL.discourse.group/|community.HOST/|docs.HOST/|forum.HOST/login|LABEL.github.io/docs/',
    titles: 'LABEL documentation|LABEL community|Getting started – LABEL|Forum|Introduction',
    sentences: `Install the package and run the example.|This guide explains how to configure the server.|Search the docs
      |Ask questions and share what you have built.|Latest topics|Announcements|Edit this page|Release notes
      |Create an account to join the discussion.|See the reference for every option.|How to update to the new version`,
    links: 'Installation|Guides|Reference|FAQ|Changelog|Categories|Latest|Log in|Contributing',
    controls: ['', '', LOGIN],
  },
  {
    homes: ['smallweb', 'shared-hosts', 'tranco-tail'],
    places: 'HOST/|HOST/subscribe|HOST/newsletter',
    titles: 'LABEL|Newsletter|Join the waiting list|Coming soon|Subscribe',
    sentences: `One letter a month, and no spam.|Be the first to hear when we open.|Get new posts in your inbox.
      |You can unsubscribe at any time.|We are building something new.|Recipes and news from our kitchen.`,
    links: 'Archive|About|Privacy',
    controls: [
      '<form><input type="email" placeholder="Your e-mail"><button>Subscribe</button></form>',
      '<form><input type="email" name="email"><button>Notify me</button></form>',
    ],
  },
  {
    homes: ['smallweb'],
    places:
      'docs.google.com/forms/d/e/1FAIpQLSTOKEN/viewform|form.jotform.com/DIGITS|forms.office.com/r/TOKEN|LABEL.typeform.com/to/TOKEN|tally.so/r/TOKEN|sites.google.com/view/LABEL|linktr.ee/LABEL',
    titles:
      'Volunteer sign-up|Course feedback|Summer camp registration|Lunch order|Reading group|Customer survey|Job application',
    sentences: `Tell us what you thought of the course.|Which days can you help?|It takes about five minutes.|Any dietary needs?
      |How did you hear about us?|Thank you for taking part.|* Indicates required question|Places are limited, so book early.`,
    links: 'Privacy Policy|Terms of Service|Report abuse',
    controls: [
      '<form><label>Your name</label><input name="a"><label>Email</label><input type="email"><button>Submit</button></form>',
      '',
    ],
  },
];
