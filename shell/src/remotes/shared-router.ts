/**
 * The part of the router that the shell shares, as `react-router-dom`. A shared package is not
 * tree-shaken, and its data and framework modes would add 45 kB gzip to the first load.
 * This list is part of the host interface: adding to it makes a new version.
 */
export {
  BrowserRouter,
  generatePath,
  Link,
  matchPath,
  Navigate,
  NavLink,
  Outlet,
  Route,
  Routes,
  useLocation,
  useMatch,
  useNavigate,
  useNavigationType,
  useParams,
  useSearchParams,
} from 'react-router';
